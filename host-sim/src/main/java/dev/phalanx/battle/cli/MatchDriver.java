package dev.phalanx.battle.cli;

import dev.phalanx.battle.Battle;
import dev.phalanx.battle.Match;
import dev.phalanx.battle.data.Battlefield;
import dev.phalanx.battle.data.Order;
import dev.phalanx.net.session.Desync;
import dev.phalanx.net.session.Session;
import dev.phalanx.net.session.SessionListener;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Plays one side of a match over the network, or watches it. */
final class MatchDriver implements Driver, SessionListener {
  /** A new JVM can take seconds to open its window. */
  private static final Duration TIMEOUT = Duration.ofSeconds(15);

  private static final Duration JOIN_POLL = Duration.ofMillis(10);

  private final Battle battle;
  private final Match match;
  private final Session<Order> session;
  private final PrintWriter messages;
  private boolean isCalledOff;

  /** On a guest, it returns once the battle holds the host's armies. */
  MatchDriver(Battle battle, MatchOptions options, int ticks, PrintWriter messages) {
    this.battle = battle;
    this.messages = messages;
    match = new Match(battle);
    try {
      session = options.open(match.session().timeout(TIMEOUT).listener(this));
    } catch (IOException e) {
      throw new Refusal(options.describe() + ": " + e.getMessage(), e);
    }
    if (options.host != null) {
      say("Waiting for a player: run --join " + MatchOptions.textOf(session.address()));
    }
    while (battle.world().subsystem(Battlefield.class).deployed() == 0
        && session.endReason() == null) {
      LockSupport.parkNanos(JOIN_POLL.toNanos());
      session.update(JOIN_POLL.toMillis() / 1000f, () -> Order.NONE);
    }
    if (session.endReason() != null) {
      throw new Refusal(options.describe() + ": " + session.endReason());
    }
    match.stopAt(ticks);
  }

  @Override
  public void frame(float seconds, Order order) {
    try {
      match.frame(session, seconds, order);
    } catch (UncheckedIOException recordingEnded) {
      say(String.valueOf(recordingEnded.getMessage()));
    }
    if (session.endReason() != null && !isOver()) {
      throw new Refusal("Lost the host at tick " + session.tick() + ". " + session.endReason());
    }
  }

  @Override
  public boolean isOver() {
    return isCalledOff || match.isOver(session);
  }

  @Override
  public void stop() {
    isCalledOff = !session.isRunning();
    match.stopAt(session.tick());
  }

  @Override
  public boolean isLive() {
    return true;
  }

  @Override
  public String role() {
    if (!session.isRunning()) {
      return "waiting for a player";
    }
    return session.player() == Session.SPECTATOR
        ? "watching"
        : "you are " + nameOf(session.player());
  }

  @Override
  public void joined(int player) {
    say("Joined: " + nameOf(player) + ".");
  }

  @Override
  public void left(int player, String reason) {
    if (!isOver()) {
      say("Left: " + nameOf(player) + ". " + reason);
    }
  }

  @Override
  public void desynced(Desync desync) {
    say("Healed: " + desync);
  }

  @Override
  public void close() {
    session.close();
  }

  private String nameOf(int player) {
    return player == Session.SPECTATOR
        ? "a spectator"
        : battle.scenario().armies().get(player).name();
  }

  private void say(String line) {
    messages.println(line);
    messages.flush();
  }
}

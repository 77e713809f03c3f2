package dev.phalanx.battle;

import dev.phalanx.battle.data.Order;
import dev.phalanx.net.session.Inputs;
import dev.phalanx.net.session.Replay;
import dev.phalanx.net.session.Session;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A battle as a session plays it: each seat orders one army, and the host has the first.
 *
 * <p>A guest may have guessed its way past the tick at which the host stops. So the host stops by
 * an input, {@link Order#TRUCE}, and the guest's rollback leaves both with the same battle.
 */
public final class Match {
  /** In ticks. No match is shorter. */
  public static final int INPUT_DELAY = 2;

  private final Battle battle;
  private long lastTick = Long.MAX_VALUE;
  private long truceTick = Long.MAX_VALUE;

  /** A guest's battle may be empty, since it gets the host's. */
  public Match(Battle battle) {
    this.battle = battle;
  }

  /** Starts on a session, to host or join. */
  public Session.Builder<Order> session() {
    return Session.builder(battle.world(), Order.NONE, this::step)
        .ticksPerSecond(Battle.STEPS_PER_SECOND)
        .inputDelay(INPUT_DELAY);
  }

  /** Opens a recording of a match. */
  public Replay<Order> replay(Path file) throws IOException {
    return Replay.open(file, battle.world(), Order.NONE, this::step);
  }

  /** Has a guest leave at a tick, or the host end the match for all there or soon after. */
  public void stopAt(long tick) {
    lastTick = Math.min(lastTick, tick);
  }

  /** Plays a display frame with the local player's latest order. */
  public void frame(Session<Order> session, float seconds, Order order) {
    if (!isHost(session)) {
      session.stopAt(lastTick);
    }
    session.update(
        seconds,
        () -> isHost(session) && session.tick() + INPUT_DELAY >= lastTick ? Order.TRUCE : order);
    battle.loop().display(seconds, session.sinceTick());
  }

  /** Returns whether it has stopped as asked, with no guess left in the battle. */
  public boolean isOver(Session<Order> session) {
    return session.confirmedTick() >= (isHost(session) ? truceTick : Math.min(truceTick, lastTick));
  }

  private static boolean isHost(Session<Order> session) {
    return session.player() == 0;
  }

  private void step(Inputs<Order> inputs) {
    if (inputs.of(0).equals(Order.TRUCE)) {
      truceTick = Math.min(truceTick, inputs.tick());
      return;
    }
    battle.order(0, inputs.of(0));
    battle.order(1, inputs.of(1));
    battle.loop().step();
  }
}

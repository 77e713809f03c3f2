package dev.phalanx.battle.cli;

import dev.phalanx.battle.Battle;
import dev.phalanx.battle.Match;
import dev.phalanx.battle.data.Order;
import dev.phalanx.net.session.Replay;
import java.io.EOFException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Plays a recorded match, or its first ticks. */
final class ReplayDriver implements Driver {
  private static final float STEP = 1f / Battle.STEPS_PER_SECOND;
  private static final int MAX_CATCH_UP = 4;

  private final Battle battle;
  private final Replay<Order> replay;
  private final PrintWriter messages;
  private int ticksLeft;
  private float owed;

  ReplayDriver(Battle battle, Path file, int ticks, PrintWriter messages) {
    this.battle = battle;
    this.messages = messages;
    ticksLeft = ticks;
    if (!Files.isRegularFile(file)) {
      throw new Refusal(
          "Cannot play "
              + file
              + ": there is no such file. Give --replay one that --record wrote.");
    }
    try {
      replay = new Match(battle).replay(file);
    } catch (IOException e) {
      throw new Refusal("--replay: " + e.getMessage(), e);
    }
  }

  @Override
  public void frame(float seconds, Order order) {
    owed = Math.min(owed + seconds, MAX_CATCH_UP * STEP);
    try {
      for (; owed >= STEP && ticksLeft > 0; owed -= STEP) {
        ticksLeft = replay.step() ? ticksLeft - 1 : 0;
      }
    } catch (EOFException cutOff) {
      messages.println(cutOff.getMessage());
      stop();
    } catch (IOException e) {
      throw new Refusal("--replay: " + e.getMessage(), e);
    }
    battle.loop().display(seconds, owed);
  }

  @Override
  public boolean isOver() {
    return ticksLeft == 0;
  }

  @Override
  public void stop() {
    ticksLeft = 0;
  }

  @Override
  public String role() {
    return "a replay";
  }

  @Override
  public void close() {
    try {
      replay.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

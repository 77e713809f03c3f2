package dev.phalanx.battle.cli;

import dev.phalanx.battle.Battle;
import dev.phalanx.battle.view.BattleWindow;
import dev.phalanx.battle.view.Scene;
import dev.phalanx.host.config.Behaviour;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Feeds a battle display frames until it has run its ticks, and times them. */
final class Runner {
  private static final int TICKS_PER_UPDATE = 10;

  private final Battle battle;
  private final float frameSeconds;
  private final int ticks;
  private final TickTimes times = new TickTimes();
  private long nanosSinceTick;

  Runner(Battle battle, int fps, int ticks) {
    this.battle = battle;
    this.ticks = ticks;
    frameSeconds = 1f / fps;
  }

  /** Runs as fast as it can, with a line of progress if given a terminal. */
  void runFlatOut(@Nullable PrintWriter terminal) {
    int shown = 0;
    do {
      frame(frameSeconds, ticksLeft());
      if (terminal != null && times.count() >= shown + TICKS_PER_UPDATE) {
        shown = times.count();
        terminal.format(Locale.ROOT, "\rtick %,d of %,d", shown, ticks).flush();
      }
    } while (ticksLeft() > 0);
    if (terminal != null) {
      terminal.format("\r%40s\r", "").flush();
    }
  }

  /** Runs by the wall clock, until the ticks are done or the window is closed. */
  void runInWindow(Scene scene) {
    try (BattleWindow window = new BattleWindow(battle, scene)) {
      long last = System.nanoTime();
      while (ticksLeft() > 0 && !window.isClosed()) {
        long now = System.nanoTime();
        if (!window.isPaused()) {
          frame((now - last) / 1e9f, ticksLeft());
        }
        last = now;
        window.show(
            String.format(
                Locale.ROOT,
                "tick %,d, %,d agents",
                battle.world().clock().index(),
                battle.world().count(Behaviour.class)));
        LockSupport.parkNanos(now + (long) (frameSeconds * 1e9) - System.nanoTime());
      }
    }
  }

  /**
   * Returns each tick's time, with that of the frames since the tick before, but with no drawing.
   */
  TickTimes times() {
    return times;
  }

  private int ticksLeft() {
    return ticks - times.count();
  }

  private void frame(float seconds, int maxSteps) {
    long start = System.nanoTime();
    int steps = battle.loop().frame(seconds, maxSteps);
    nanosSinceTick += System.nanoTime() - start;
    if (steps > 0) {
      times.add(steps, nanosSinceTick);
      nanosSinceTick = 0;
    }
  }
}

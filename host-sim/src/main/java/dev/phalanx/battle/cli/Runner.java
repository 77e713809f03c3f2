package dev.phalanx.battle.cli;

import dev.phalanx.battle.Battle;
import dev.phalanx.battle.data.Order;
import dev.phalanx.battle.view.BattleWindow;
import dev.phalanx.battle.view.Scene;
import dev.phalanx.host.config.Behaviour;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Feeds a driver display frames until it is over, and times the ticks. */
final class Runner {
  private static final int TICKS_PER_UPDATE = 10;

  private final Battle battle;
  private final Driver driver;
  private final float frameSeconds;
  private final long firstTick;
  private final TickTimes times = new TickTimes();
  private long nanosSinceTick;
  private long frameBegan;

  Runner(Battle battle, Driver driver, int fps) {
    this.battle = battle;
    this.driver = driver;
    frameSeconds = 1f / fps;
    firstTick = battle.world().clock().index();
  }

  /** Runs as fast as it may, with a line of progress if given a terminal. */
  void runUnseen(@Nullable PrintWriter terminal, int ofTicks) {
    String end = ofTicks == Integer.MAX_VALUE ? "" : String.format(Locale.ROOT, " of %,d", ofTicks);
    int shown = 0;
    frameBegan = System.nanoTime();
    do {
      frame(driver.isLive() ? awaitFrame() : frameSeconds, Order.NONE);
      if (terminal != null && ticks() >= shown + TICKS_PER_UPDATE) {
        shown = ticks();
        terminal.format(Locale.ROOT, "\rtick %,d%s", shown, end).flush();
      }
    } while (!driver.isOver());
    if (terminal != null) {
      terminal.format("\r%40s\r", "").flush();
    }
  }

  /** Runs by the wall clock, until it is over or the window is closed. */
  void runInWindow(Scene scene) {
    try (BattleWindow window = new BattleWindow(battle, scene)) {
      frameBegan = System.nanoTime();
      while (!driver.isOver()) {
        float seconds = awaitFrame();
        boolean isPaused = window.isPaused() && !driver.isLive();
        if (!isPaused) {
          frame(seconds, window.order());
        }
        window.show(
            String.format(
                Locale.ROOT,
                "%s, tick %,d, %,d agents%s",
                driver.role(),
                battle.world().clock().index(),
                battle.world().count(Behaviour.class),
                isPaused ? ", paused" : ""));
        if (window.isClosed()) {
          driver.stop();
        }
      }
    }
  }

  /** Returns how far the battle has come in this run. */
  int ticks() {
    return (int) (battle.world().clock().index() - firstTick);
  }

  /**
   * Returns each tick's time, with that of the frames and rollbacks since the tick before, but with
   * no drawing.
   */
  TickTimes times() {
    return times;
  }

  /** Waits until a frame is due, and returns the seconds since the last. */
  private float awaitFrame() {
    long last = frameBegan;
    LockSupport.parkNanos(last + (long) (frameSeconds * 1e9) - System.nanoTime());
    frameBegan = System.nanoTime();
    return (frameBegan - last) / 1e9f;
  }

  private void frame(float seconds, Order order) {
    int before = ticks();
    long start = System.nanoTime();
    driver.frame(seconds, order);
    nanosSinceTick += System.nanoTime() - start;
    if (ticks() > before) {
      times.add(ticks() - before, nanosSinceTick);
      nanosSinceTick = 0;
    }
  }
}

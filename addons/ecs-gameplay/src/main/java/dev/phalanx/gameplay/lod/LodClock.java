package dev.phalanx.gameplay.lod;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Lifecycle;
import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Subsystem;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Counts the ticks in which turns were dealt. The world's clock will not do: {@link World#advance}
 * moves it too, and a cohort whose slot fell on such steps would never be due.
 *
 * <p>It is saved as how far it lags that clock. A save without this state then opens with no lag,
 * which is right, since its turns went by the world's clock.
 */
@Subsystem
@Concurrent
final class LodClock implements Lifecycle {
  private @Nullable Tick worldClock;
  private long ticks;

  // Carries the count through a restore, since load runs before the world's clock is set.
  private long restoredLag;

  long ticks() {
    return ticks;
  }

  void countTick() {
    ticks++;
  }

  @Override
  public void start(World world) {
    worldClock = world.clock();
  }

  @Override
  public void save(DataOutput out) throws IOException {
    out.writeLong(lag());
  }

  @Override
  public void beforeRestore(World world) {
    restoredLag = lag();
  }

  @Override
  public void load(DataInput in) throws IOException {
    restoredLag = in.readLong();
  }

  @Override
  public void afterRestore(World world) {
    ticks = world.clock().index() - restoredLag;
  }

  private long lag() {
    return requireNonNull(worldClock).index() - ticks;
  }
}

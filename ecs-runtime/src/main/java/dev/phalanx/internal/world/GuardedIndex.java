package dev.phalanx.internal.world;

import dev.phalanx.internal.access.Guard;
import dev.phalanx.spi.Index;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The index of code around a world, whose access no compiler has checked. */
final class GuardedIndex implements Index {
  private final Index index;
  private final Guard guard;

  GuardedIndex(Index index, Guard guard) {
    this.index = index;
    this.guard = guard;
  }

  @Override
  public long first(long key) {
    return checked().first(key);
  }

  @Override
  public long first(@Nullable String key) {
    return checked().first(key);
  }

  @Override
  public long[] all(long key) {
    return checked().all(key);
  }

  @Override
  public long[] all(@Nullable String key) {
    return checked().all(key);
  }

  @Override
  public int count(long key) {
    return checked().count(key);
  }

  @Override
  public int count(@Nullable String key) {
    return checked().count(key);
  }

  @Override
  public void forEach(long key, LongConsumer action) {
    checked().forEach(key, action);
  }

  @Override
  public void forEach(@Nullable String key, LongConsumer action) {
    checked().forEach(key, action);
  }

  private Index checked() {
    guard.checkAccess("An index from of(world)");
    return index;
  }
}

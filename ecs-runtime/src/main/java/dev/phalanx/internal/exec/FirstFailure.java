package dev.phalanx.internal.exec;

import org.jspecify.annotations.Nullable;

/** Of the pieces that threw, the one that a serial run would have met first. */
final class FirstFailure {
  private volatile @Nullable Throwable thrown;
  private int index = Integer.MAX_VALUE;

  synchronized void record(int index, Throwable thrown) {
    if (index < this.index) {
      this.index = index;
      this.thrown = thrown;
    }
  }

  boolean exists() {
    return thrown != null;
  }

  void rethrow() throws Throwable {
    Throwable failure = thrown;
    if (failure != null) {
      throw failure;
    }
  }
}

package dev.phalanx.internal.change;

import org.jspecify.annotations.Nullable;

/**
 * What user code threw during work that goes on regardless. The first is thrown when the work is
 * done, with the later ones suppressed.
 */
public final class Failures {
  // Code that fails for one entity may well fail for a million.
  private static final int MAX_SUPPRESSED = 16;

  private @Nullable Throwable first;
  private int later;

  /** Takes an unchecked exception or an error. */
  public void add(Throwable failure) {
    if (first == null) {
      first = failure;
    } else if (failure != first && ++later <= MAX_SUPPRESSED) {
      first.addSuppressed(failure);
    }
  }

  public boolean isEmpty() {
    return first == null;
  }

  /** Takes over another's failures, which came after these. */
  void takeAll(Failures other) {
    if (other.first != null) {
      add(other.take(other.first));
    }
  }

  /** Throws and forgets them, if there are any. */
  public void rethrow() {
    if (first != null) {
      Throwable failure = take(first);
      if (failure instanceof Error error) {
        throw error;
      }
      throw failure instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException("A constructor threw " + failure, failure);
    }
  }

  private Throwable take(Throwable failure) {
    if (later > MAX_SUPPRESSED) {
      failure.addSuppressed(
          new IllegalStateException((later - MAX_SUPPRESSED) + " more failures are not shown."));
    }
    first = null;
    later = 0;
    return failure;
  }
}

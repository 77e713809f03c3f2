package dev.phalanx.net.wire;

import org.jspecify.annotations.Nullable;

/** Holds back what the game's code throws until the work in hand is whole, and bars re-entry. */
public final class Failures {
  private static final int MAX_SUPPRESSED = 16;

  private @Nullable Throwable first;
  private boolean isAtWork;

  public boolean isAtWork() {
    return isAtWork;
  }

  /** Does some work, and then throws the first failure that was held back during it. */
  public void during(Runnable work) {
    if (isAtWork) {
      throw new IllegalStateException(
          "update was called from a listener or an observer. Call it from the game's loop.");
    }
    isAtWork = true;
    guard(work);
    isAtWork = false;
    Throwable failure = first;
    first = null;
    if (failure instanceof RuntimeException exception) {
      throw exception;
    } else if (failure instanceof Error error) {
      throw error;
    } else if (failure != null) {
      throw new IllegalStateException("A listener threw a checked exception.", failure);
    }
  }

  /** Does some work as part of that in hand, if there is any, and otherwise as {@link #during}. */
  public void within(Runnable work) {
    if (isAtWork) {
      guard(work);
    } else {
      during(work);
    }
  }

  public void guard(Runnable call) {
    try {
      call.run();
    } catch (Throwable failure) { // Kotlin's listeners may throw anything.
      add(failure);
    }
  }

  public void add(Throwable failure) {
    if (first == null) {
      first = failure;
    } else if (!first.equals(failure) && first.getSuppressed().length < MAX_SUPPRESSED) {
      first.addSuppressed(failure);
    }
  }
}

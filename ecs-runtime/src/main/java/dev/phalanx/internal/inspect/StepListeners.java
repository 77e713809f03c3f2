package dev.phalanx.internal.inspect;

import dev.phalanx.Subscription;
import dev.phalanx.inspect.StepListener;
import dev.phalanx.internal.storage.Guard;
import java.util.Arrays;
import java.util.stream.Stream;

/** A world's {@link StepListener}s. Any thread may add and remove them. */
public final class StepListeners {
  private final Guard guard;
  private volatile Watch[] watches = {};
  private boolean isCalling;

  public StepListeners(Guard guard) {
    this.guard = guard;
  }

  /** Calls the listeners, before the caller claims the world for a step. */
  public void beforeStep(String call) {
    if (watches.length != 0) {
      callAll(call);
    }
  }

  /** Tells each listener, even if one throws. The guard is closed by now. */
  public void closed() {
    Watch[] last;
    synchronized (this) {
      last = watches;
      watches = new Watch[0];
    }
    tellClosed(last, 0);
  }

  synchronized Subscription add(StepListener listener) {
    if (guard.isClosed()) {
      guard.checkAccess("inspect().watch");
    }
    Watch watch = new Watch(listener);
    watches = Stream.concat(Arrays.stream(watches), Stream.of(watch)).toArray(Watch[]::new);
    return watch;
  }

  private synchronized void remove(Watch watch) {
    watches = Arrays.stream(watches).filter(other -> other != watch).toArray(Watch[]::new);
  }

  private void callAll(String call) {
    guard.checkBetweenTicks(call);
    if (isCalling) {
      throw new IllegalStateException(
          call + " was called while a StepListener is running. Return from it to take the step.");
    }
    isCalling = true;
    try {
      for (Watch watch : watches) {
        watch.listener.beforeStep();
      }
    } finally {
      isCalling = false;
    }
  }

  private static void tellClosed(Watch[] watches, int from) {
    if (from < watches.length) {
      try {
        watches[from].listener.closed();
      } finally {
        tellClosed(watches, from + 1);
      }
    }
  }

  /** One listener's place. */
  public final class Watch implements Subscription {
    private final StepListener listener;

    private Watch(StepListener listener) {
      this.listener = listener;
    }

    @Override
    public void cancel() {
      remove(this);
    }
  }
}

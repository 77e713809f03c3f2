package dev.phalanx.internal.inspect;

import dev.phalanx.inspect.StepListener;
import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.timing.Tracers;
import java.util.Arrays;
import java.util.stream.Stream;

/** A world's {@link StepListener}s. Any thread may add and remove them. */
public final class StepListeners {
  private final Guard guard;
  private final Tracers tracers;
  private volatile StepListener[] listeners = {};
  private boolean isCalling;

  public StepListeners(Guard guard, Tracers tracers) {
    this.guard = guard;
    this.tracers = tracers;
  }

  /** Calls the listeners, before the caller claims the world for a step. */
  public void beforeStep(String call) {
    if (listeners.length != 0 || tracers.areOn()) {
      callAll(call);
    }
  }

  /** Tells each listener, even if one throws. The guard is closed by now. */
  public void closed() {
    StepListener[] last;
    synchronized (this) {
      last = listeners;
      listeners = new StepListener[0];
    }
    tellClosed(last, 0);
  }

  synchronized void add(StepListener listener) {
    if (guard.isClosed()) {
      guard.checkAccess("inspect().watch");
    }

    listeners =
        Stream.concat(Arrays.stream(listeners), Stream.of(listener)).toArray(StepListener[]::new);
  }

  /** Adds one whose work the others should find done. */
  public synchronized void addFirst(StepListener listener) {
    listeners =
        Stream.concat(Stream.of(listener), Arrays.stream(listeners)).toArray(StepListener[]::new);
  }

  public synchronized void remove(StepListener listener) {
    listeners =
        Arrays.stream(listeners).filter(other -> other != listener).toArray(StepListener[]::new);
  }

  private void callAll(String call) {
    guard.checkBetweenTicks(call);
    if (isCalling) {
      throw new IllegalStateException(
          call + " was called while a StepListener is running. Return from it to take the step.");
    }
    isCalling = true;
    tracers.clear();
    try {
      for (StepListener listener : listeners) {
        listener.beforeStep();
      }
      // Those that were added meanwhile may follow this step too.
      for (StepListener listener : listeners) {
        tracers.add(listener.tracer());
      }
    } finally {
      isCalling = false;
    }
  }

  private static void tellClosed(StepListener[] listeners, int from) {
    if (from < listeners.length) {
      try {
        listeners[from].closed();
      } finally {
        tellClosed(listeners, from + 1);
      }
    }
  }
}

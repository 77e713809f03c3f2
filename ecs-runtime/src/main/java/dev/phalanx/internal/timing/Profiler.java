package dev.phalanx.internal.timing;

import static java.util.Objects.requireNonNull;

import dev.phalanx.inspect.Timings;
import dev.phalanx.internal.exec.Task;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Measures one world while timing is on or Flight Recorder wants its events. Callers test {@link
 * #isOn} first, so that it otherwise costs them one field read.
 */
public final class Profiler {
  private static final boolean HAS_FLIGHT_RECORDER = hasFlightRecorder();

  // The pass that each processor is in, for the threads that help with it.
  private final Map<Class<?>, List<Class<?>>> running = new ConcurrentHashMap<>();
  private volatile boolean wantsTiming;

  // These change only between calls, on the ticking thread.
  private boolean isOn;
  private boolean isTiming;
  private boolean isRecording;
  private boolean inCall;
  private @Nullable RecentSteps recent;
  private @Nullable Object callEvent;

  public boolean isOn() {
    return isOn;
  }

  public void setTiming(boolean on) {
    wantsTiming = on;
  }

  public boolean wantsTiming() {
    return wantsTiming;
  }

  public Timings timings(List<Class<?>> scheduleOrder) {
    return (recent == null ? new RecentSteps() : recent).read(scheduleOrder);
  }

  /** Starts a tick, advance or run. If it returns true, {@link #endCall} must follow. */
  public boolean beginCall(boolean startsStep) {
    boolean recording = HAS_FLIGHT_RECORDER && FlightEvents.areWanted();
    return (isOn || wantsTiming || recording) && begin(startsStep, recording);
  }

  /** Ends a call; the target is what was run by hand, if anything. */
  public void endCall(String call, @Nullable Class<?> target, long step, int entities) {
    inCall = false;
    if (isTiming) {
      recent().endCall();
    }
    if (callEvent != null) {
      FlightEvents.endCall(callEvent, call, target, step, entities);
      callEvent = null;
    }
  }

  /** Runs a processor, or those of a fused pass that are on. Helpers know the pass by its first. */
  public void runPass(Class<?> first, List<Class<?>> members, Runnable pass) {
    running.put(first, members);
    Object event = isRecording ? FlightEvents.beginPass() : null;
    long start = System.nanoTime();
    try {
      pass.run();
    } finally {
      if (isTiming) {
        recent().addPass(members, start, System.nanoTime());
      }
      if (event != null) {
        FlightEvents.endPass(event, members);
      }
    }
  }

  /** Returns a running processor's units, timed where a thread other than this one takes them. */
  public Task watchHelpers(Class<?> processor, Task units) {
    List<Class<?>> members = isTiming ? running.get(processor) : null;
    if (members == null) {
      return units;
    }
    Thread owner = Thread.currentThread();
    RecentSteps target = recent();
    return unit -> {
      if (Thread.currentThread() == owner) {
        units.run(unit);
      } else {
        long start = System.nanoTime();
        units.run(unit);
        target.addHelp(members, start, System.nanoTime());
      }
    };
  }

  public void countOutput(Class<?> processor, int commands, int signals) {
    if (isTiming) {
      recent().addOutput(processor, commands, signals);
    }
  }

  /** Runs a flush. One that the game calls between steps is part of none. */
  public void runFlush(int commands, Runnable flush) {
    Object event = isRecording ? FlightEvents.beginFlush() : null;
    long start = System.nanoTime();
    try {
      flush.run();
    } finally {
      if (isTiming && inCall) {
        recent().addFlush(commands, start, System.nanoTime());
      }
      if (event != null) {
        FlightEvents.endFlush(event, commands);
      }
    }
  }

  /** Runs something that is no part of the step in which it happens. */
  void runUntimed(Runnable work) {
    if (!isTiming || !inCall) {
      work.run();
      return;
    }
    recent().endCall();
    try {
      work.run();
    } finally {
      recent().beginCall();
    }
  }

  private boolean begin(boolean startsStep, boolean recording) {
    if (startsStep) {
      boolean timing = wantsTiming;
      if (timing && !isTiming) {
        recent = new RecentSteps();
      }
      isTiming = timing;
      if (timing) {
        recent().beginStep();
      }
    }
    isRecording = recording;
    isOn = isTiming || recording;
    inCall = isOn;
    callEvent = recording ? FlightEvents.beginCall() : null;
    if (isTiming) {
      recent().beginCall();
    }
    return isOn;
  }

  /** Android lacks it, and so may an image from jlink. */
  private static boolean hasFlightRecorder() {
    try {
      Class.forName("jdk.jfr.FlightRecorder", false, Profiler.class.getClassLoader());
      return true;
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }

  private RecentSteps recent() {
    return requireNonNull(recent);
  }
}

package dev.phalanx.inspect;

import dev.phalanx.internal.timing.Readings;
import java.util.List;
import java.util.Map;

/**
 * What the latest steps cost, up to 256 of them. A step lasts from one {@code tick} or {@code
 * advance} to the next, and its time is that spent inside those calls and {@code run}. All times
 * are elapsed nanoseconds.
 */
public sealed interface Timings permits Readings.OfSteps {
  /** Returns the number of steps that the figures cover; 0 if timing has never been on. */
  int steps();

  /** Returns the cost of whole steps. */
  Cost total();

  /** Returns the cost of flushes, with the observers that they ran. */
  Cost flushes();

  /** Returns the cost of each processor that ran, in schedule order. */
  Map<Class<?>, Cost> processors();

  /** Returns what each thread did in the latest step, up to 4,096 spans. */
  List<Span> timeline();

  /** Figures per step, over the steps in which the work was done. */
  sealed interface Cost permits Readings.OfWork {
    /** Returns the number of those steps. */
    int steps();

    /** Returns the median time. */
    long p50();

    /** Returns the time that 99 of 100 steps kept within. */
    long p99();

    /** Returns the mean number of commands that processors recorded or that flushes began with. */
    double commands();

    /** Returns the mean number of signals sent, delayed ones included. */
    double signals();

    /**
     * Returns the processors that were fused with this one in its latest run. The times are those
     * of the whole pass, so they must be counted once.
     */
    List<Class<?>> fusedWith();
  }

  /** A stretch of work on one thread. */
  sealed interface Span permits Readings.OfSpan {
    /** Returns the processor, several if they are fused, or none for a flush. */
    List<Class<?>> processors();

    /** Returns the thread's name. */
    String thread();

    /** Returns when it began, counting only the step's own time. */
    long start();

    /** Returns how long it took. */
    long nanos();
  }
}

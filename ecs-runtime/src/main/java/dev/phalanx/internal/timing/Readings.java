package dev.phalanx.internal.timing;

import dev.phalanx.inspect.Timings;
import java.util.List;
import java.util.Map;

/** The values behind {@link Timings}. */
public final class Readings {
  private Readings() {}

  /** All of them. */
  public record OfSteps(
      int steps,
      Timings.Cost total,
      Timings.Cost flushes,
      Map<Class<?>, Timings.Cost> processors,
      List<Timings.Span> timeline)
      implements Timings {}

  /** One cost. */
  public record OfWork(
      int steps, long p50, long p99, double commands, double signals, List<Class<?>> fusedWith)
      implements Timings.Cost {}

  /** One span. */
  public record OfSpan(List<Class<?>> processors, String thread, long start, long nanos)
      implements Timings.Span {}
}

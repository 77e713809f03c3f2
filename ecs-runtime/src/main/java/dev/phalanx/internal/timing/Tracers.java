package dev.phalanx.internal.timing;

import dev.phalanx.inspect.StepTracer;
import dev.phalanx.internal.access.Guard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Those who follow the present step. Only the ticking thread uses it. */
public final class Tracers {
  private static final String READ_ONLY =
      "a StepTracer, in the middle of a step. Make the change in StepListener.beforeStep.";

  private final Guard guard;
  private final Profiler profiler;
  private final List<StepTracer> tracers = new ArrayList<>();

  public Tracers(Guard guard, Profiler profiler) {
    this.guard = guard;
    this.profiler = profiler;
  }

  public boolean areOn() {
    return !tracers.isEmpty();
  }

  public void add(@Nullable StepTracer tracer) {
    if (tracer != null && !tracers.contains(tracer)) {
      tracers.add(tracer);
    }
  }

  public void clear() {
    tracers.clear();
  }

  /** Runs a processor or, given null, a flush. */
  public void run(@Nullable Class<?> processor, Runnable work) {
    tell(tracer -> tracer.before(processor));
    try {
      work.run();
    } catch (RuntimeException | Error e) {
      tell(tracer -> tracer.threw(e));
      throw e;
    } finally {
      tell(tracer -> tracer.after(processor));
    }
  }

  private void tell(Consumer<StepTracer> call) {
    profiler.runUntimed(() -> guard.whileReadOnly(READ_ONLY, () -> tracers.forEach(call)));
  }
}

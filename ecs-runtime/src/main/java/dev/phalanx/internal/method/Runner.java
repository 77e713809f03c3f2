package dev.phalanx.internal.method;

import static java.util.Objects.requireNonNull;

import dev.phalanx.spi.ProcessorMethod;
import dev.phalanx.spi.ProcessorMethod.Option;
import dev.phalanx.spi.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs a scheduled method, or several fused ones. */
public abstract class Runner {
  final Binding binding;
  final Step step;

  Runner(BoundMethod method) {
    binding = method.binding();
    step = method.step();
  }

  /** Returns the runners for methods that follow each other, with adjacent row-local ones fused. */
  public static Runner[] of(List<BoundMethod> methods, Map<Binding, SignalSources> sources) {
    List<Runner> runners = new ArrayList<>();
    for (int from = 0, to; from < methods.size(); from = to) {
      to = from;
      while (to < methods.size() && canFuse(methods.get(to).binding())) {
        to++;
      }
      to = Math.max(to, from + 1);
      runners.add(
          to - from > 1
              ? FusedStep.runner(methods.subList(from, to))
              : of(methods.get(from), sources));
    }
    return runners.toArray(new Runner[0]);
  }

  private static boolean canFuse(Binding binding) {
    return binding.method.is(Option.ROW_LOCAL) && binding.maySpread();
  }

  private static Runner of(BoundMethod method, Map<Binding, SignalSources> sources) {
    ProcessorMethod description = method.binding().method;
    return switch (description.kind()) {
      case EXECUTE -> new ExecuteRunner(method);
      case ON_SIGNAL, ON_EVERY_SIGNAL ->
          new SignalRunner(method, requireNonNull(sources.get(method.binding())));
      default ->
          description.ofParent().isEmpty() ? new RangeRunner(method) : new LevelRunner(method);
    };
  }

  /** Runs it unless it is switched off, and names it in whatever it throws. */
  public final void run() {
    try {
      if (isOn()) {
        runUnnamed();
      }
    } catch (NamedFailure failure) {
      throw failure.unwrap();
    } catch (Throwable thrown) {
      throw binding.failure(thrown);
    }
  }

  abstract void runUnnamed() throws Throwable;

  boolean isOn() {
    return binding.pace.isOn();
  }

  /** Must come before a run's first call of the step. */
  void begin() {
    binding.begin();
  }

  /** Lets go of buffers that a spike left behind. */
  public void releaseSpareMemory() {
    binding.releaseSpareMemory();
  }
}

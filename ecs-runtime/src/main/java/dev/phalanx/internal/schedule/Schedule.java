package dev.phalanx.internal.schedule;

import static java.util.Objects.requireNonNull;

import dev.phalanx.World;
import dev.phalanx.annotations.Phase;
import dev.phalanx.internal.method.Binding;
import dev.phalanx.internal.method.ObserverList;
import dev.phalanx.internal.method.Services;
import dev.phalanx.spi.Declaration;
import dev.phalanx.spi.ProcessorType;
import dev.phalanx.spi.SchemaPlan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Moves the clock and runs phases and hand-run graphs. Its callers hold the guard. */
public final class Schedule {
  private static final int STEPS_BETWEEN_CLEAN_UPS = 16;
  private static final Phase[] PHASES = Phase.values();

  private final Services services;
  private final List<Binding> bindings;
  private final HandRuns handRuns;
  private final PhaseRun[] phases = new PhaseRun[PHASES.length];
  private final List<Sequence> sequences = new ArrayList<>();
  private int stepsUntilCleanUp = STEPS_BETWEEN_CLEAN_UPS;

  /** The instances are those of the processors that the world has, in schedule order. */
  public Schedule(
      SchemaPlan plan,
      Services services,
      ObserverList observers,
      Map<ProcessorType, Object> instances) {
    this.services = services;
    Binder binder = new Binder(plan, services, observers, instances);
    Function<List<Node>, Sequence> sequencer =
        nodes -> new Sequence(services, nodes, binder.sources, 0);
    bindings = binder.bindings;
    handRuns = new HandRuns(services.paces(), sequencer);
    Map<Phase, Sequence> byPhase = new HashMap<>();
    for (SchemaPlan.Sequence planned : plan.sequences()) {
      List<Node> nodes = binder.bind(planned);
      Declaration handRun = planned.handRun();
      Sequence sequence =
          handRun == null ? sequencer.apply(nodes) : handRuns.add(handRun.javaType(), nodes);
      if (handRun == null) {
        byPhase.put(planned.phase(), sequence);
      }
      sequences.add(sequence);
    }
    Arrays.setAll(phases, i -> new PhaseRun(PHASES[i], byPhase.get(PHASES[i])));
  }

  /** Returns all methods of the processors that exist, in schedule order. */
  public List<Binding> bindings() {
    return bindings;
  }

  /** Adds a hook, and returns what removes it. */
  public Runnable addHook(Phase phase, boolean atStart, Runnable hook) {
    PhaseRun run = phases[Arrays.asList(PHASES).indexOf(requireNonNull(phase, "phase is null"))];
    return (atStart ? run.startHooks : run.endHooks).add(requireNonNull(hook, "hook is null"));
  }

  public void advance(float delta) {
    services.changes().releaseUnbuilt();
    services.workers().endStep();
    services.clock().advance(delta);
    if (services.storage().trimEntities()) {
      // A spike is over. Buffers shrink at the second clean-up that finds them idle.
      releaseSpareMemory();
      stepsUntilCleanUp = 0;
    } else if (--stepsUntilCleanUp <= 0) {
      releaseSpareMemory();
      stepsUntilCleanUp = STEPS_BETWEEN_CLEAN_UPS;
    }
    services.router().fireTimers();
    services.spaces().sortRows(services.clock().index());
  }

  public void runPhases(World world) {
    try {
      for (PhaseRun phase : phases) {
        phase.startHooks.call();
        if (phase.sequence != null) {
          phase.sequence.run(world);
        }
        endPhase(world);
        phase.endHooks.call();
      }
    } catch (Throwable e) {
      endFailedPhase(e, world);
      throw e;
    }
  }

  public void run(Class<?> target, float delta, World world) {
    Sequence sequence = handRuns.find(target);
    float stepDelta = services.clock().delta();
    services.clock().setDelta(delta);
    try {
      sequence.run(world);
      if (!sequence.isPresentation()) {
        endPhase(world);
      }
    } catch (Throwable e) {
      if (!sequence.isPresentation()) {
        endFailedPhase(e, world);
      }
      throw e;
    } finally {
      services.clock().setDelta(stepDelta);
    }
  }

  private void endPhase(World world) {
    if (services.router().forListeners.size() != 0) {
      services.router().callListeners();
    }
    services.changes().flush(world);
  }

  /**
   * What was written before a failure stays, so what was recorded with it must take effect before
   * any processor sees the one without the other.
   */
  private void endFailedPhase(Throwable failure, World world) {
    try {
      services.router().callListeners();
    } catch (Throwable another) {
      suppress(failure, another);
    }
    try {
      services.changes().flush(world);
    } catch (Throwable another) {
      suppress(failure, another);
    }
  }

  private static void suppress(Throwable failure, Throwable another) {
    if (another != failure) {
      failure.addSuppressed(another);
    }
  }

  private void releaseSpareMemory() {
    services.storage().releaseSpareMemory();
    services.changes().releaseSpareMemory();
    services.spaces().releaseSpareMemory();
    services.router().releaseSpareMemory();
    for (int i = 0; i < sequences.size(); i++) {
      sequences.get(i).releaseSpareMemory();
    }
  }

  private static final class PhaseRun {
    final Hooks startHooks;
    final Hooks endHooks;
    final @Nullable Sequence sequence;

    PhaseRun(Phase phase, @Nullable Sequence sequence) {
      startHooks = new Hooks("hook at the start of " + phase);
      endHooks = new Hooks("hook at the end of " + phase);
      this.sequence = sequence;
    }
  }
}

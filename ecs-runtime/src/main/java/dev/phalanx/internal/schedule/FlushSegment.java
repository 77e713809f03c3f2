package dev.phalanx.internal.schedule;

import static dev.phalanx.internal.collect.Lists.toImmutableList;

import dev.phalanx.World;
import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.change.Failures;
import dev.phalanx.internal.exec.CostMeter;
import dev.phalanx.internal.exec.TaskGraph;
import dev.phalanx.internal.method.Binding;
import dev.phalanx.internal.method.BoundMethod;
import dev.phalanx.internal.method.Runner;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.method.SignalSources;
import dev.phalanx.internal.signal.Inbox;
import dev.phalanx.internal.signal.SignalRouter;
import dev.phalanx.internal.timing.Profiler;
import dev.phalanx.spi.ProcessorType;
import dev.phalanx.spi.SchemaPlan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Processors with no flush between them. They run in turn on the ticking thread until timing shows
 * that overlapping them would pay.
 */
final class FlushSegment implements Stage {
  private final Services services;
  private final Runner[] inTurn;
  private final Runner[][] tasks;
  private final List<List<Class<?>>> processorsOfTasks;
  private final Profiler profiler;
  private final boolean endsWithFlush;
  private final Binding[] withOutput;
  private final Inbox[] inboxes;
  private final @Nullable TaskGraph graph;
  private final long[] taskNanos;
  private final Failures failures = new Failures();
  private final CostMeter saving = new CostMeter();
  private final TracedRun traced;

  FlushSegment(Services services, List<Node> nodes, Map<Binding, SignalSources> sources) {
    this.services = services;
    List<List<BoundMethod>> methods = new ArrayList<>();
    List<Set<Integer>> waitsFor = new ArrayList<>();
    Map<ProcessorType, Integer> taskOf = new HashMap<>();
    BitSet onTicker = new BitSet();
    for (Node node : nodes) {
      if (methods.isEmpty() || !node.entry().isFused()) {
        methods.add(new ArrayList<>());
        waitsFor.add(new TreeSet<>());
      }
      int task = methods.size() - 1;
      taskOf.put(node.processor(), task);
      methods.get(task).addAll(node.methods());
      onTicker.set(task, node.processor().isMainThread());
      for (SchemaPlan.Edge edge : node.entry().edges()) {
        // A processor before the last flush has finished anyway.
        int earlier = taskOf.getOrDefault(edge.earlier(), task);
        if (earlier != task) {
          waitsFor.get(task).add(earlier);
        }
      }
      for (BoundMethod method : node.methods()) {
        for (int earlier = 0; earlier < task && !method.binding().maySpread(); earlier++) {
          if (methods.get(earlier).stream()
              .map(BoundMethod::binding)
              .anyMatch(method.binding()::sharesUncheckedWith)) {
            waitsFor.get(task).add(earlier);
          }
        }
      }
    }
    tasks = methods.stream().map(ofTask -> Runner.of(ofTask, sources)).toArray(Runner[][]::new);
    processorsOfTasks = methods.stream().map(FlushSegment::processorsOf).collect(toImmutableList());
    profiler = services.profiler();
    traced = new TracedRun(services, nodes, sources);
    endsWithFlush = nodes.get(nodes.size() - 1).flushes();
    inTurn = Arrays.stream(tasks).flatMap(Arrays::stream).toArray(Runner[]::new);
    List<Binding> bindings =
        methods.stream().flatMap(List::stream).map(BoundMethod::binding).collect(toImmutableList());
    withOutput = bindings.stream().filter(Binding::hasOutput).toArray(Binding[]::new);
    inboxes =
        bindings.stream()
            .map(sources::get)
            .filter(Objects::nonNull)
            .map(SignalSources::inbox)
            .toArray(Inbox[]::new);
    taskNanos = new long[tasks.length];
    int[][] edges =
        waitsFor.stream().map(set -> set.stream().mapToInt(i -> i).toArray()).toArray(int[][]::new);
    graph =
        services.workers().hasHelpers() && tasks.length > 1
            ? new TaskGraph(services.workers(), edges, onTicker, this::runTimed)
            : null;
  }

  /**
   * Runs the processors, then queues their commands and delivers their signals, even if one threw.
   */
  @Override
  public void run(World world) {
    Guard guard = services.storage().guard;
    guard.setInProcessor(true);
    try {
      try {
        runProcessors();
      } catch (RuntimeException | Error e) {
        failures.add(e);
      }
      // A method that did not run has nothing left from its last run.
      if (withOutput.length != 0) {
        collect();
      }
    } catch (RuntimeException | Error e) {
      failures.add(e);
    } finally {
      guard.setInProcessor(false);
      services.workers().endSegment();
      for (Inbox inbox : inboxes) {
        SignalRouter.forgetRun(inbox);
      }
    }
    failures.rethrow();
    if (endsWithFlush) {
      services.changes().flush(world);
    }
  }

  @Override
  public void releaseSpareMemory() {
    traced.releaseSpareMemory();
    for (Runner runner : inTurn) {
      runner.releaseSpareMemory();
    }
  }

  private void runProcessors() {
    if (services.tracers().areOn()) {
      traced.run();
      return;
    } else if (graph != null && saving.isHeavy(1) && services.workers().mayShare()) {
      overlap(graph);
    } else if (graph != null && saving.wantsSample()) {
      for (int task = 0; task < tasks.length; task++) {
        runTimed(task);
      }
    } else if (profiler.isOn()) {
      for (int task = 0; task < tasks.length; task++) {
        runProfiled(task);
      }
      return;
    } else {
      for (Runner runner : inTurn) {
        runner.run();
      }
      return;
    }
    saving.record(graph.possibleSaving(taskNanos), 1);
  }

  private static void overlap(TaskGraph graph) {
    try {
      graph.run();
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable checked) {
      throw new AssertionError("Runners wrap what methods throw", checked);
    }
  }

  private void runTimed(int task) {
    long start = System.nanoTime();
    if (profiler.isOn()) {
      runProfiled(task);
    } else {
      runTask(task);
    }
    taskNanos[task] = System.nanoTime() - start;
  }

  private void runProfiled(int task) {
    List<Class<?>> members = processorsOfTasks.get(task);
    List<Class<?>> on =
        members.stream()
            .filter(member -> services.paces().of(member).isOn())
            .collect(toImmutableList());
    if (!on.isEmpty()) {
      profiler.runPass(members.get(0), on, () -> runTask(task));
    }
  }

  private void runTask(int task) {
    for (Runner runner : tasks[task]) {
      runner.run();
    }
  }

  private static List<Class<?>> processorsOf(List<BoundMethod> methods) {
    return methods.stream()
        .<Class<?>>map(method -> method.binding().processor.javaType())
        .distinct()
        .collect(toImmutableList());
  }

  private void collect() {
    if (profiler.isOn()) {
      for (Binding binding : withOutput) {
        binding.countOutput();
      }
    }
    services.router().beginDelivery();
    for (Binding binding : withOutput) {
      binding.collect();
    }
    services.router().endDelivery();
  }
}

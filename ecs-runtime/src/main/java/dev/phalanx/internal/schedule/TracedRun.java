package dev.phalanx.internal.schedule;

import dev.phalanx.internal.access.Guard;
import dev.phalanx.internal.method.Binding;
import dev.phalanx.internal.method.Runner;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.method.SignalSources;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Runs a segment's processors one at a time and unfused, with the tracers between them. */
final class TracedRun {
  private final Services services;
  private final List<Node> nodes;
  private final Map<Binding, SignalSources> sources;
  // By node, from the first traced step on.
  private final List<Runner[]> runners = new ArrayList<>();

  TracedRun(Services services, List<Node> nodes, Map<Binding, SignalSources> sources) {
    this.services = services;
    this.nodes = nodes;
    this.sources = sources;
  }

  void run() {
    while (runners.size() < nodes.size()) {
      runners.add(Runner.of(nodes.get(runners.size()).methods(), sources));
    }
    Guard guard = services.storage().guard;
    guard.setInProcessor(false);
    try {
      for (int i = 0; i < nodes.size(); i++) {
        Class<?> processor = nodes.get(i).processor().javaType();
        Runner[] methods = runners.get(i);
        if (methods.length != 0 && services.paces().of(processor).isOn()) {
          services.tracers().run(processor, () -> run(processor, Arrays.asList(methods), guard));
        }
      }
    } finally {
      guard.setInProcessor(true);
    }
  }

  void releaseSpareMemory() {
    for (int i = 0; i < runners.size(); i++) {
      Arrays.asList(runners.get(i)).forEach(Runner::releaseSpareMemory);
    }
  }

  private void run(Class<?> processor, List<Runner> methods, Guard guard) {
    guard.setInProcessor(true);
    try {
      if (services.profiler().isOn()) {
        services
            .profiler()
            .runPass(processor, List.of(processor), () -> methods.forEach(Runner::run));
      } else {
        methods.forEach(Runner::run);
      }
    } finally {
      guard.setInProcessor(false);
      // A tracer may hold the step for long, and the workers should sleep meanwhile.
      services.workers().endSegment();
    }
  }
}

package dev.phalanx.internal.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.names.SourceName;
import dev.phalanx.internal.pace.Pace;
import dev.phalanx.internal.pace.Paces;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Finds what {@code world.run} should run for a class: a whole hand-run graph, or the part of one
 * that is in a nested group or is one member.
 */
final class HandRuns {
  private final Paces paces;
  private final Function<List<Node>, Sequence> sequencer;

  private final Map<Class<?>, List<Node>> graphs = new HashMap<>();
  private final IdentityHashMap<Class<?>, Sequence> known = new IdentityHashMap<>();

  HandRuns(Paces paces, Function<List<Node>, Sequence> sequencer) {
    this.paces = paces;
    this.sequencer = sequencer;
  }

  /** Adds an outermost hand-run group or processor, and returns its sequence. */
  Sequence add(Class<?> root, List<Node> nodes) {
    graphs.put(root, nodes);
    return find(root);
  }

  Sequence find(Class<?> target) {
    Sequence sequence = known.get(target);
    if (sequence == null) {
      sequence = sequencer.apply(nodesOf(target));
      known.put(target, sequence);
    }
    return sequence;
  }

  private List<Node> nodesOf(Class<?> target) {
    Pace pace = paces.of(requireNonNull(target, "The class to run is null."));
    for (Map.Entry<Class<?>, List<Node>> graph : graphs.entrySet()) {
      if (pace.isInside(graph.getKey())) {
        return graph.getValue().stream()
            .map(
                node -> paces.of(node.processor().javaType()).isInside(target) ? node : node.idle())
            .collect(toList());
      }
    }
    throw new IllegalArgumentException(
        SourceName.binary(target)
            + " runs in every tick. To run it by hand, declare it with autoRegister = false.");
  }
}

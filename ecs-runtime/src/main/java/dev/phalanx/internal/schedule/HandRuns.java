package dev.phalanx.internal.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.names.SourceName;
import dev.phalanx.spi.GroupType;
import dev.phalanx.spi.ProcessorType;
import dev.phalanx.spi.SchemaPlan;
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
  private final SchemaPlan plan;
  private final Function<List<Node>, Sequence> sequencer;
  private final Map<Class<?>, Class<?>> parents = new HashMap<>();
  private final Map<Class<?>, List<Node>> graphs = new HashMap<>();
  private final IdentityHashMap<Class<?>, Sequence> known = new IdentityHashMap<>();

  HandRuns(SchemaPlan plan, Function<List<Node>, Sequence> sequencer) {
    this.plan = plan;
    this.sequencer = sequencer;
    plan.declarations(GroupType.class)
        .forEach(group -> parents.put(group.javaType(), group.parent()));
    plan.declarations(ProcessorType.class)
        .forEach(processor -> parents.put(processor.javaType(), processor.group()));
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
    for (Class<?> at = requireNonNull(target, "The class to run is null.");
        at != null;
        at = parents.get(at)) {
      List<Node> graph = graphs.get(at);
      if (graph != null) {
        return graph.stream()
            .map(node -> isInside(node.processor().javaType(), target) ? node : node.idle())
            .collect(toList());
      }
    }
    throw new IllegalArgumentException(
        SourceName.binary(target)
            + (parents.containsKey(target)
                ? " runs in every tick. To run it by hand, declare it with autoRegister = false."
                : " is not a processor or group of the schema "
                    + plan.name()
                    + ". Check its annotation, its package, and the schema's exclude."));
  }

  private boolean isInside(Class<?> processor, Class<?> target) {
    Class<?> at = processor;
    while (at != null && at != target) {
      at = parents.get(at);
    }
    return at != null;
  }
}

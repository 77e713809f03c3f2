package dev.phalanx.processor.ordering;

import dev.phalanx.processor.model.GroupNode;
import dev.phalanx.processor.model.ProcessorNode;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The members of a group with an interval. They run together, perhaps several times in a tick, so
 * the rest of their sequence is ordered against them as against one processor.
 *
 * @param members in name order; there is at least one
 */
record Block(GroupNode group, List<ProcessorNode> members) {
  /** The processor that stands for them. Their constraints stay their own. */
  ProcessorNode asProcessor() {
    ProcessorNode first = members.get(0);
    return new ProcessorNode(
        group.name(),
        group.fingerprint(),
        first.phase(),
        group.parent(),
        List.of(),
        List.of(),
        List.of(),
        Set.copyOf(all(ProcessorNode::modes)),
        /* mainThread= */ false,
        group.autoRegister(),
        /* flushAfter= */ false,
        members.stream().allMatch(ProcessorNode::presentation),
        all(ProcessorNode::accesses),
        all(ProcessorNode::sends),
        all(ProcessorNode::receives),
        /* rowLocal= */ false,
        /* hasState= */ false,
        all(ProcessorNode::unsafeSubsystems),
        group.every());
  }

  /** Why the members cannot run together, if they cannot. Phases mean nothing to a hand-run. */
  Optional<Problem> misfit(Labels labels, boolean isHandRun) {
    ProcessorNode first = members.get(0);
    for (ProcessorNode other : members) {
      String one = labels.of(first.name());
      String another = labels.of(other.name());
      if (!isHandRun && other.phase() != first.phase()) {
        return problem(
            labels,
            "%s is in %s and %s in %s. Give them one phase"
                .formatted(one, first.phase(), another, other.phase()));
      }
      if (other.presentation() != first.presentation()) {
        return problem(labels, first.presentation() ? mixed(one, another) : mixed(another, one));
      }
    }
    return Optional.empty();
  }

  private static String mixed(String presentation, String simulation) {
    return "%s is a presentation processor and %s is not. Move %s out of the group"
        .formatted(presentation, simulation, presentation);
  }

  private Optional<Problem> problem(Labels labels, String reason) {
    return Optional.of(
        new Problem(
            Problem.Kind.BAD_INTERVAL,
            group.name(),
            "%s has an interval, so its members run as one block, but %s, or put 'every' on the processors."
                .formatted(labels.of(group.name()), reason)));
  }

  private <T> List<T> all(Function<ProcessorNode, Collection<T>> part) {
    return members.stream().flatMap(member -> part.apply(member).stream()).distinct().toList();
  }
}

package dev.phalanx.processor.ordering;

import dev.phalanx.processor.model.ProcessorNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Tells the executor what must wait for what in a finished list, and what it can fuse. */
final class ExecutorPlan {
  private ExecutorPlan() {}

  static List<Schedule.Entry> entries(Relations relations, List<Integer> list) {
    NodeTable table = relations.table();
    Digraph awaited = new Digraph();
    List<Schedule.Entry> entries = new ArrayList<>();
    int passStart = 0;
    for (int j = 0; j < list.size(); j++) {
      int node = list.get(j);
      Deque<Schedule.Edge> edges = new ArrayDeque<>();
      // Nearest first, so that an edge is skipped whenever others imply it.
      for (int i = j - 1; i >= 0; i--) {
        int earlier = list.get(i);
        if (awaited.has(node, earlier)) {
          continue;
        }
        List<String> reasons = reasons(relations, earlier, node);
        if (!reasons.isEmpty()) {
          awaited.add(node, earlier);
          awaited.from(node).or(awaited.from(earlier));
          edges.addFirst(new Schedule.Edge(table.name(earlier), String.join("; ", reasons)));
        }
      }
      ProcessorNode processor = table.processor(node);
      boolean fused = j > 0 && canJoin(relations, list.subList(passStart, j), node);
      passStart = fused ? passStart : j;
      entries.add(
          new Schedule.Entry(
              processor,
              List.copyOf(edges),
              fused,
              processor.every() == 0
                  ? List.of()
                  : List.of(new Schedule.Interval(processor.name(), processor.every()))));
    }
    return List.copyOf(entries);
  }

  private static List<String> reasons(Relations relations, int earlier, int later) {
    List<String> reasons = new ArrayList<>();
    if (relations.explicit().edges.has(earlier, later)) {
      reasons.add(relations.explicit().reason(earlier, later));
    }
    if (relations.affinities().signals.has(earlier, later)) {
      String sender = relations.table().label(earlier);
      reasons.add(sender + " " + relations.affinities().signalReason(earlier, later));
    }
    if (relations.data().conflicts.has(earlier, later)) {
      reasons.add(relations.data().reason(earlier, later));
    } else {
      takingTurns(relations.table(), earlier, later).ifPresent(reasons::add);
    }
    return reasons;
  }

  private static Optional<String> takingTurns(NodeTable table, int earlier, int later) {
    ProcessorNode first = table.processor(earlier);
    ProcessorNode second = table.processor(later);
    return first.unsafeSubsystems().stream()
        .filter(second.unsafeSubsystems()::contains)
        .filter(subsystem -> !Collections.disjoint(first.modes(), second.modes()))
        .findFirst()
        .map(
            subsystem ->
                "%s and %s both take %s, which is not @Concurrent"
                    .formatted(
                        table.label(earlier), table.label(later), table.labels.of(subsystem)));
  }

  /** Whether a processor can run chunk by chunk with those of the pass before it. */
  private static boolean canJoin(Relations relations, List<Integer> pass, int node) {
    NodeTable table = relations.table();
    return canFuse(table.processor(pass.get(pass.size() - 1)), table.processor(node))
        && pass.stream().noneMatch(earlier -> mustFinishFirst(relations, earlier, node));
  }

  /**
   * Whether a stated order may be about something that the compiler cannot see, such as a total in
   * a field: one of the two has such a field, or no fragment explains the order.
   */
  private static boolean mustFinishFirst(Relations relations, int earlier, int later) {
    NodeTable table = relations.table();
    return relations.explicit().edges.has(earlier, later)
        && (table.processor(earlier).hasState()
            || table.processor(later).hasState()
            || !relations.data().conflicts.has(earlier, later));
  }

  private static boolean canFuse(ProcessorNode earlier, ProcessorNode later) {
    return earlier.rowLocal()
        && later.rowLocal()
        && earlier.every() == 0
        && later.every() == 0
        && earlier.presentation() == later.presentation()
        && !earlier.mainThread()
        && !later.mainThread()
        && !earlier.flushAfter();
  }
}

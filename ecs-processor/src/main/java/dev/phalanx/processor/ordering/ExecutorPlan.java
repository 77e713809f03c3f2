package dev.phalanx.processor.ordering;

import dev.phalanx.processor.model.ProcessorNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Tells the executor what must wait for what in a finished list, and what it can fuse. */
final class ExecutorPlan {
  private ExecutorPlan() {}

  static List<Schedule.Entry> entries(Relations relations, List<Integer> list) {
    Roster roster = relations.roster();
    Digraph awaited = new Digraph();
    List<Schedule.Entry> entries = new ArrayList<>();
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
          edges.addFirst(new Schedule.Edge(roster.name(earlier), String.join("; ", reasons)));
        }
      }
      ProcessorNode processor = roster.processor(node);
      boolean fused = j > 0 && canFuse(roster.processor(list.get(j - 1)), processor);
      entries.add(new Schedule.Entry(processor, List.copyOf(edges), fused));
    }
    return List.copyOf(entries);
  }

  private static List<String> reasons(Relations relations, int earlier, int later) {
    List<String> reasons = new ArrayList<>();
    if (relations.explicit().edges.has(earlier, later)) {
      reasons.add(relations.explicit().reason(earlier, later));
    }
    if (relations.affinities().signals.has(earlier, later)) {
      String sender = relations.roster().label(earlier);
      reasons.add(sender + " " + relations.affinities().signalReason(earlier, later));
    }
    if (relations.data().conflicts.has(earlier, later)) {
      reasons.add(relations.data().reason(earlier, later));
    }
    return reasons;
  }

  private static boolean canFuse(ProcessorNode earlier, ProcessorNode later) {
    return earlier.rowLocal()
        && later.rowLocal()
        && earlier.presentation() == later.presentation()
        && !earlier.mainThread()
        && !later.mainThread()
        && !earlier.flushAfter();
  }
}

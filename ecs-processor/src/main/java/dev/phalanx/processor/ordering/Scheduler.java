package dev.phalanx.processor.ordering;

import dev.phalanx.annotations.Phase;
import dev.phalanx.processor.model.GroupNode;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.SchemaModel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Splits a schema into phases and hand-run sequences, and orders each. */
public final class Scheduler {
  private final List<Problem> problems = new ArrayList<>();
  private final NodeTable table;
  private final ConstraintGraph graph;
  private final ConstraintChecks checks;

  private Scheduler(SchemaModel model) {
    table = new NodeTable(model);
    graph = new ConstraintGraph(table, model.orders());
    checks = new ConstraintChecks(table, graph, problems);
  }

  /** Returns the schedule, which does not depend on the order of the model's lists. */
  public static Schedule schedule(SchemaModel model) {
    return new Scheduler(model).schedule();
  }

  private Schedule schedule() {
    List<GroupNode> groups =
        table.groups().stream().filter(group -> !table.isLeftOut(group.name())).toList();
    NavigableMap<Name, BitSet> handRun = new TreeMap<>();
    for (GroupNode group : groups) {
      table.handRunRoot(group.name()).ifPresent(root -> handRun.put(root, new BitSet()));
    }
    Map<Phase, BitSet> phases = new EnumMap<>(Phase.class);
    for (int node : Bits.ascending(table.scheduled)) {
      Phase phase = table.processor(node).phase();
      table
          .handRunRoot(table.name(node))
          .map(root -> handRun.computeIfAbsent(root, unused -> new BitSet()))
          .orElseGet(() -> phases.computeIfAbsent(phase, unused -> new BitSet()))
          .set(node);
    }
    BitSet inPhases = phases.values().stream().reduce(new BitSet(), Bits::or);

    checks.checkSelfOrdering();
    checks.checkPhases(inPhases);
    List<Schedule.Sequence> sequences = new ArrayList<>();
    // A chain that leaves a phase for another and comes back is a contradiction, reported above.
    phases.forEach(
        (phase, members) -> sequences.add(new Schedule.InPhase(phase, order(members, inPhases))));
    handRun.forEach(
        (root, members) -> sequences.add(new Schedule.HandRun(root, order(members, members))));
    checks.checkGroupCycles();
    return new Schedule(sequences, groups, problems);
  }

  /** Orders a sequence, following chains of constraints until they meet one of {@code stops}. */
  private List<Schedule.Entry> order(BitSet members, BitSet stops) {
    ExplicitOrder explicit = new ExplicitOrder(table, graph, members, Bits.minus(table.all, stops));
    explicit.reportCycles(checks);
    Affinities affinities = new Affinities(table, members);
    Relations relations =
        new Relations(table, explicit, affinities, new DataFlow(table, members, affinities));
    return ExecutorPlan.entries(relations, SequenceSorter.sort(relations, members, problems));
  }
}

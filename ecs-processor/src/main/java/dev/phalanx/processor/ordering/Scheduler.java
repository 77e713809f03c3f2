package dev.phalanx.processor.ordering;

import static java.util.Objects.requireNonNull;

import dev.phalanx.annotations.Phase;
import dev.phalanx.processor.model.GroupNode;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.SchemaModel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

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

    for (Block block : table.blocks) {
      block
          .misfit(table.labels, table.handRunRoot(block.group().name()).isPresent())
          .ifPresent(problems::add);
    }
    checks.checkSelfOrdering();
    checks.checkPhases(inPhases);
    List<Schedule.Sequence> sequences = new ArrayList<>();
    // A chain that leaves a phase for another and comes back is a contradiction, reported above.
    phases.forEach(
        (phase, members) ->
            sequences.add(
                new Schedule.InPhase(
                    phase, order(graph, members, Bits.minus(table.all, inPhases), 0))));
    handRun.forEach(
        (root, members) ->
            sequences.add(
                new Schedule.HandRun(
                    root, order(graph, members, Bits.minus(table.all, members), 0))));
    checks.checkGroupCycles();
    return new Schedule(sequences, groups, problems);
  }

  /**
   * Orders the processors of a sequence, or of a block inside {@code depth - 1} others.
   *
   * @param passing the other nodes through which chains of constraints are followed
   */
  private List<Schedule.Entry> order(
      ConstraintGraph constraints, BitSet processors, BitSet passing, int depth) {
    Map<Integer, BitSet> byUnit = new HashMap<>();
    BitSet units = new BitSet();
    for (int node : Bits.ascending(processors)) {
      List<Name> blocks = table.blocksAround(table.name(node));
      int unit = depth < blocks.size() ? table.start(blocks.get(depth)) : node;
      byUnit.computeIfAbsent(unit, unused -> new BitSet()).set(node);
      units.set(unit);
    }
    List<Schedule.Entry> entries = new ArrayList<>();
    Map<Name, Name> lastOfBlock = new HashMap<>();
    for (Schedule.Entry entry :
        orderUnits(constraints, units, Bits.minus(Bits.or(passing, processors), units))) {
      Name name = entry.processor().name();
      List<Schedule.Edge> edges = new ArrayList<>();
      for (Schedule.Edge edge : entry.edges()) {
        edges.add(
            new Schedule.Edge(
                lastOfBlock.getOrDefault(edge.earlier(), edge.earlier()), edge.reason()));
      }
      if (!table.isBlock(table.start(name))) {
        entries.add(
            new Schedule.Entry(
                entry.processor(), List.copyOf(edges), entry.fused(), entry.intervals()));
        continue;
      }
      BitSet members = requireNonNull(byUnit.get(table.start(name)));
      for (Schedule.Entry member :
          order(graph.inside(name), members, Bits.or(passing, table.inside(name)), depth + 1)) {
        entries.add(
            new Schedule.Entry(
                member.processor(),
                lastOfBlock.put(name, member.processor().name()) == null
                    ? List.copyOf(edges)
                    : member.edges(),
                member.fused(),
                Stream.concat(entry.intervals().stream(), member.intervals().stream()).toList()));
      }
    }
    return entries;
  }

  private List<Schedule.Entry> orderUnits(
      ConstraintGraph constraints, BitSet units, BitSet outside) {
    ExplicitOrder explicit = new ExplicitOrder(table, constraints, units, outside);
    explicit.reportCycles(checks);
    Affinities affinities = new Affinities(table, units);
    Relations relations =
        new Relations(table, explicit, affinities, new DataFlow(table, units, affinities));
    return ExecutorPlan.entries(relations, SequenceSorter.sort(relations, units, problems));
  }
}

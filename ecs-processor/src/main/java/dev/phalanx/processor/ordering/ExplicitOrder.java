package dev.phalanx.processor.ordering;

import dev.phalanx.processor.model.Name;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Rule 1 as one sequence sees it: edges between its processors, through whatever is outside it. */
final class ExplicitOrder {
  /** The edges, with presentation processors passing order on. */
  final Digraph edges = new Digraph();

  /** The edges that there would be without any presentation processor. */
  final Digraph simulationEdges = new Digraph();

  private final NodeTable table;
  private final ConstraintGraph graph;
  private final BitSet members;
  private final BitSet outside;
  private final BitSet outsideForSimulation;
  private final List<BitSet> tangles;
  private final Map<Search, Digraph.Walk> walks = new HashMap<>();

  /** What a chain of constraints may pass through. */
  private enum Route {
    ANY,
    SIMULATION,
    GROUPS
  }

  private record Search(int source, Route route) {}

  /**
   * Finds the edges.
   *
   * @param outside the nodes that pass order on
   */
  ExplicitOrder(NodeTable table, ConstraintGraph graph, BitSet members, BitSet outside) {
    this.table = table;
    this.graph = graph;
    this.members = members;
    this.outside = outside;
    // A block that is not ordered here passes order on as any group does.
    BitSet shown = Bits.minus(table.presentation, table.keptGroups);
    // Leaving out a presentation processor must neither move the others nor be an error.
    outsideForSimulation = Bits.minus(outside, Bits.minus(shown, table.scheduled));
    BitSet simulation = Bits.minus(members, table.presentation);
    BitSet outsideLessPresentation = Bits.minus(outside, shown);
    for (int node : Bits.ascending(members)) {
      BitSet targets = edges.from(node);
      targets.or(Bits.and(walk(node, Route.ANY).reached(), members));
      if (simulation.get(node)) {
        targets.andNot(simulation);
        targets.or(Bits.and(walk(node, Route.SIMULATION).reached(), simulation));
        BitSet reached = graph.edges.walk(node, outsideLessPresentation).reached();
        simulationEdges.from(node).or(Bits.and(reached, simulation));
      }
      // A way back to itself through a processor that is not in the sequence orders nothing.
      targets.set(node, walk(node, Route.GROUPS).reached().get(node));
    }
    tangles = edges.tangles(members);
  }

  /** Why there is an edge, as a clause. */
  String reason(int source, int target) {
    return graph.reason(path(source, target));
  }

  private List<Integer> path(int source, int target) {
    Route route = Route.SIMULATION;
    if (source == target) {
      route = Route.GROUPS;
    } else if (table.presentation.get(source) || table.presentation.get(target)) {
      route = Route.ANY;
    }
    return walk(source, route).pathTo(target);
  }

  private Digraph.Walk walk(int source, Route route) {
    BitSet through =
        switch (route) {
          case ANY -> outside;
          case SIMULATION -> outsideForSimulation;
          case GROUPS -> Bits.and(table.keptGroups, outside);
        };
    return walks.computeIfAbsent(
        new Search(source, route), unused -> graph.edges.walk(source, through));
  }

  /** The processors that are in a cycle. */
  BitSet tangled() {
    return tangles.stream().reduce(new BitSet(), Bits::or);
  }

  void reportCycles(ConstraintChecks checks) {
    if (tangles.isEmpty()) {
      return;
    }
    List<BitSet> withOutside = graph.edges.tangles(Bits.or(members, outside));
    for (BitSet tangle : tangles) {
      List<Integer> cycle = edges.shortestCycle(tangle);
      List<String> steps = new ArrayList<>();
      for (int i = 1; i < cycle.size(); i++) {
        int source = cycle.get(i - 1);
        int target = cycle.get(i);
        steps.add(
            "%s runs before %s, because %s"
                .formatted(table.label(source), table.label(target), reason(source, target)));
      }
      steps.addAll(table.blockNotes(cycle));
      int first = cycle.get(0);
      BitSet nodes =
          withOutside.stream().filter(candidate -> candidate.get(first)).findFirst().orElseThrow();
      checks.reportCycle(graph, table.name(first), steps, nodes);
    }
  }

  /** Reports each presentation processor through which constraints go against the given list. */
  void reportPresentationOrder(List<Integer> simulation, List<Problem> problems) {
    BitSet shown = Bits.and(members, table.presentation);
    BitSet tangled = tangled();
    BitSet placed = new BitSet();
    Set<Name> reported = new HashSet<>();
    for (int source : simulation) {
      if (tangled.get(source)) {
        continue;
      }
      Digraph.Walk walk = edges.walk(source, shown);
      for (int target : Bits.ascending(Bits.and(walk.reached(), placed))) {
        List<Integer> path = expand(walk.pathTo(target));
        Name culprit =
            table.culprit(path.stream().filter(table.presentation::get).map(table::name));
        if (!culprit.equals(table.schema) && reported.add(culprit)) {
          problems.add(presentationOrder(culprit, source, target, path));
        }
      }
      placed.set(source);
    }
  }

  /** Puts back the groups and outside processors that a path of edges passes through. */
  private List<Integer> expand(List<Integer> hops) {
    List<Integer> path = new ArrayList<>(hops.subList(0, 1));
    for (int i = 1; i < hops.size(); i++) {
      path(hops.get(i - 1), hops.get(i)).stream().skip(1).forEach(path::add);
    }
    return path;
  }

  private Problem presentationOrder(Name culprit, int source, int target, List<Integer> path) {
    String shown = table.labels.of(culprit);
    String first = table.label(source);
    String second = table.label(target);
    List<String> steps = new ArrayList<>(graph.steps(path));
    steps.add("without " + shown + ", " + second + " runs before " + first);
    return Problem.of(
        Problem.Kind.PRESENTATION_ORDER,
        culprit,
        "Presentation processor " + shown + " would change the order of the simulation:",
        steps,
        "Remove one of these constraints, or order the two directly, e.g. "
            + "%s(before = %s.class) on %s.".formatted(table.annotation(source), second, first));
  }
}

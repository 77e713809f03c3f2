package dev.phalanx.processor.ordering;

import dev.phalanx.annotations.Phase;
import dev.phalanx.processor.model.Name;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the constraints that cannot be met, whatever the processors read and write. */
final class ConstraintChecks {
  private final NodeTable table;
  private final ConstraintGraph graph;
  private final List<Problem> problems;
  private final Set<Constraint> blamed = new HashSet<>();
  private final Set<Set<Constraint>> reportedTangles = new HashSet<>();

  ConstraintChecks(NodeTable table, ConstraintGraph graph, List<Problem> problems) {
    this.table = table;
    this.graph = graph;
    this.problems = problems;
  }

  void checkSelfOrdering() {
    for (Constraint constraint : graph.selfOrdering) {
      Name earlier = constraint.earlier();
      Name later = constraint.later();
      if (table.isLeftOut(earlier) || table.isLeftOut(later)) {
        continue;
      }
      Name inner = table.isWithin(earlier, later) ? earlier : later;
      Name outer = inner.equals(earlier) ? later : earlier;
      String removal = "Remove " + constraint.removal(table.labels);
      String label = table.labels.of(inner);
      String group = table.labels.of(outer);
      boolean itself = inner.equals(outer);
      problems.add(
          Problem.of(
              Problem.Kind.CYCLE,
              table.culprit(Stream.of(inner)),
              label + " is ordered against " + (itself ? "itself:" : "its own group:"),
              graph.steps(earlier, List.of(constraint), earlier),
              itself
                  ? removal + "."
                  : "%s and name other members of %s instead, or take %s out of %s."
                      .formatted(removal, group, label, group)));
    }
  }

  /** Reports each chain of constraints that leads back to an earlier phase, once. */
  void checkPhases(BitSet inPhases) {
    BitSet through = Bits.minus(table.all, inPhases);
    Set<List<Constraint>> reported = new HashSet<>();
    for (int source : Bits.ascending(inPhases)) {
      Digraph.Walk walk = graph.edges.walk(source, through);
      for (int target : Bits.ascending(Bits.and(walk.reached(), inPhases))) {
        if (table.processor(target).phase().compareTo(table.processor(source).phase()) < 0) {
          List<Integer> path = walk.pathTo(target);
          if (reported.add(graph.along(path))) {
            reportContradiction(source, target, path);
          }
        }
      }
    }
  }

  private void reportContradiction(int source, int target, List<Integer> path) {
    List<Constraint> chain = graph.along(path);
    blamed.addAll(chain);
    String first = table.label(source);
    String second = table.label(target);
    Phase late = table.processor(source).phase();
    Phase early = table.processor(target).phase();
    List<String> steps = new ArrayList<>(graph.steps(path));
    steps.add(
        "%s runs before %s, because it is in %s and %s is in %s"
            .formatted(second, first, early, first, late));
    Constraint easiest = Collections.max(chain, easeOfRemoval());
    String removals = removals(graph.behind(graph.source(easiest), graph.target(easiest)));
    problems.add(
        Problem.of(
            Problem.Kind.PHASE_CONTRADICTION,
            table.culprit(Stream.of(easiest.author(), table.name(source))),
            "A constraint contradicts the phases:",
            steps,
            "Remove %s, or move %s to %s, or %s to %s."
                .formatted(removals, first, early, second, late)));
  }

  /** Reports a tangle of processors, given all the nodes that its cycles pass through. */
  void reportCycle(Name culprit, List<String> steps, BitSet nodes) {
    reportCycle(graph, culprit, steps, nodes);
  }

  /** The same for a cycle that shows in another graph of the same constraints. */
  void reportCycle(ConstraintGraph seenIn, Name culprit, List<String> steps, BitSet nodes) {
    List<Constraint> constraints = new ArrayList<>(seenIn.among(nodes));
    // A cycle of groups shows up in every sequence in which they have members.
    if (!reportedTangles.add(Set.copyOf(constraints))) {
      return;
    }
    blamed.addAll(constraints);
    PartialOrder kept = new PartialOrder();
    for (int node : Bits.ascending(nodes)) {
      graph.nesting.from(node).stream().forEach(inner -> kept.tryAdd(node, inner));
    }
    constraints.sort(easeOfRemoval());
    List<Constraint> surplus = new ArrayList<>();
    for (Constraint constraint : constraints) {
      if (!kept.tryAdd(seenIn.source(constraint), seenIn.target(constraint))) {
        surplus.add(constraint);
      }
    }
    problems.add(Problem.cycle(culprit, steps, "To break it, remove " + removals(surplus) + "."));
  }

  /** Reports the cycles of groups that no processor has shown up. Call it after all the rest. */
  void checkGroupCycles() {
    for (BitSet tangle : graph.edges.tangles(table.keptGroups)) {
      if (graph.among(tangle).stream().noneMatch(blamed::contains)) {
        List<Constraint> chain = graph.along(graph.edges.shortestCycle(tangle));
        Name first = chain.get(0).earlier();
        reportCycle(table.schema, graph.steps(first, chain, first), tangle);
      }
    }
  }

  private String removals(Collection<Constraint> constraints) {
    return constraints.stream()
        .map(constraint -> constraint.removal(table.labels))
        .collect(Collectors.joining(", and "));
  }

  /** What is left out may be someone else's code, while the schema is surely the user's own. */
  private Comparator<Constraint> easeOfRemoval() {
    return Comparator.comparing((Constraint constraint) -> !table.isLeftOut(constraint.author()))
        .thenComparing(constraint -> constraint.form() == Constraint.Form.ORDER);
  }
}

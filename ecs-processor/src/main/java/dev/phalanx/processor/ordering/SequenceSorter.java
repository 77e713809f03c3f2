package dev.phalanx.processor.ordering;

import java.util.BitSet;
import java.util.List;

/**
 * Applies the four rules to one sequence: first to its simulation processors alone, and then, with
 * their list held fixed, to its presentation processors.
 */
final class SequenceSorter {
  private final Relations relations;
  private final NodeTable table;
  private final List<Problem> problems;
  private final PartialOrder order = new PartialOrder();

  /** Processors in a reported cycle. Anything else said of them might be an artefact of it. */
  private final BitSet tangled;

  private SequenceSorter(Relations relations, List<Problem> problems) {
    this.relations = relations;
    this.table = relations.table();
    this.problems = problems;
    this.tangled = relations.explicit().tangled();
  }

  static List<Integer> sort(Relations relations, BitSet members, List<Problem> problems) {
    return new SequenceSorter(relations, problems).sort(members);
  }

  private List<Integer> sort(BitSet members) {
    ExplicitOrder explicit = relations.explicit();
    BitSet simulation = Bits.minus(members, table.presentation);
    List<Integer> list = applyRules(explicit.simulationEdges, simulation, simulation);
    explicit.reportPresentationOrder(list, problems);
    if (simulation.equals(members)) {
      return list;
    }
    for (int i = 1; i < list.size(); i++) {
      order.tryAdd(list.get(i - 1), list.get(i));
    }
    return applyRules(explicit.edges, members, Bits.minus(members, simulation));
  }

  /** Lists the nodes. Only cycles that lie wholly among the newcomers are errors. */
  private List<Integer> applyRules(Digraph explicit, BitSet nodes, BitSet newcomers) {
    Digraph stated = accept(explicit, nodes);
    Digraph signalled = accept(relations.affinities().signals, nodes);
    Digraph fed = new Digraph();
    for (int writer : Bits.ascending(nodes)) {
      BitSet readers = Bits.and(relations.data().feeds.from(writer), nodes);
      readers.andNot(relations.affinities().anyOrder.from(writer));
      fed.from(writer).or(order.openAgainst(writer, readers));
    }
    DataCycles cycles = new DataCycles(relations, stated, signalled, fed, newcomers);
    // Edges that are in no cycle go first, so that a tangle gives way only inside itself.
    for (int writer : Bits.ascending(newcomers)) {
      for (int reader : Bits.ascending(Bits.minus(fed.from(writer), cycles.tangleOf(writer)))) {
        order.tryAdd(writer, reader);
      }
    }
    acceptFromHighest(cycles.subsystemEdges(), newcomers);
    acceptFromHighest(fed, newcomers);
    acceptFromHighest(fed, Bits.minus(nodes, newcomers));
    List<Integer> list = order.list(nodes);
    for (BitSet tangle : cycles.tangles()) {
      if (!tangle.intersects(tangled)) {
        problems.add(cycles.describe(tangle, list));
      }
      tangled.or(tangle);
    }
    warnOfUnsettledPairs(list);
    return list;
  }

  /** Tries the edges in name order, and returns those that closed no cycle. */
  private Digraph accept(Digraph edges, BitSet nodes) {
    Digraph accepted = new Digraph();
    for (int source : Bits.ascending(nodes)) {
      for (int target : Bits.ascending(Bits.and(edges.from(source), nodes))) {
        accepted.from(source).set(target, order.tryAdd(source, target));
      }
    }
    return accepted;
  }

  /** Starts where a printed cycle does, so that its first edge holds and its last gives way. */
  private void acceptFromHighest(Digraph edges, BitSet sources) {
    for (int source : Bits.descending(sources)) {
      for (int target : Bits.descending(edges.from(source))) {
        order.tryAdd(source, target);
      }
    }
  }

  /** Takes each warning's fix as applied, so that n writers of one thing give n - 1 warnings. */
  private void warnOfUnsettledPairs(List<Integer> list) {
    for (int j = 1; j < list.size(); j++) {
      int second = list.get(j);
      BitSet rivals =
          Bits.minus(
              relations.data().conflicts.from(second),
              relations.affinities().anyOrder.from(second));
      if (tangled.get(second)) {
        rivals.andNot(tangled);
      }
      for (int i = j - 1; i >= 0; i--) {
        int first = list.get(i);
        if (rivals.get(first) && !order.precedes(first, second)) {
          order.tryAdd(first, second);
          problems.add(unsettled(first, second));
        }
      }
    }
  }

  private Problem unsettled(int first, int second) {
    String one = table.label(first);
    String other = table.label(second);
    return Problem.of(
        Problem.Kind.UNSETTLED_ORDER,
        table.name(second),
        "Only names decide that " + one + " runs before " + other + ", yet they conflict:",
        List.of(relations.data().reason(first, second)),
        "Say which goes first, e.g. @Processor(after = %s.class) on %s, ".formatted(one, other)
            + "or anyOrderWith = %s.class if either order will do.".formatted(one));
  }
}

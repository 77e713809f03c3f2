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
  private final Contests contests;
  private final PartialOrder order = new PartialOrder();

  /** Processors in a reported cycle. Anything else said of them might be an artefact of it. */
  private final BitSet tangled;

  private SequenceSorter(Relations relations, List<Problem> problems) {
    this.relations = relations;
    this.table = relations.table();
    this.problems = problems;
    this.contests = new Contests(relations);
    this.tangled = relations.explicit().tangled();
  }

  static List<Integer> sort(Relations relations, BitSet members, List<Problem> problems) {
    SequenceSorter sorter = new SequenceSorter(relations, problems);
    List<Integer> list = sorter.sort(members);
    sorter.contests.problem(list).ifPresent(problems::add);
    return list;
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
    noteContests(nodes);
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

  private void noteContests(BitSet nodes) {
    for (int node : Bits.ascending(nodes)) {
      BitSet rivals =
          order.openAgainst(node, Bits.and(relations.data().conflicts.from(node), nodes));
      rivals.andNot(relations.affinities().anyOrder.from(node));
      if (tangled.get(node)) {
        rivals.andNot(tangled);
      }
      contests.add(node, rivals);
    }
  }
}

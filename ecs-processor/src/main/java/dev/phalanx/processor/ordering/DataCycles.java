package dev.phalanx.processor.ordering;

import dev.phalanx.processor.model.Name;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cycles that rule 3 closes, and how to say them. */
final class DataCycles {
  private final Relations relations;
  private final NodeTable table;
  private final Digraph stated;
  private final Digraph signalled;
  private final Digraph fed;
  private final Digraph all = new Digraph();
  private final List<BitSet> tangles;

  /** Takes the edges of rules 1, 2 and 3, of which the first two together have no cycle. */
  DataCycles(Relations relations, Digraph stated, Digraph signalled, Digraph fed, BitSet nodes) {
    this.relations = relations;
    this.table = relations.table();
    this.stated = stated;
    this.signalled = signalled;
    this.fed = fed;
    for (int node : Bits.ascending(nodes)) {
      List.of(stated, signalled, fed).forEach(edges -> all.from(node).or(edges.from(node)));
    }
    tangles = all.tangles(nodes);
  }

  List<BitSet> tangles() {
    return tangles;
  }

  /** The tangle that holds a node, which is empty if there is none. */
  BitSet tangleOf(int node) {
    return tangles.stream().filter(tangle -> tangle.get(node)).findFirst().orElseGet(BitSet::new);
  }

  /**
   * The edges of rule 3 inside tangles that carry a subsystem, which should be the last to give
   * way. Last tick's fragments are in every snapshot, but a subsystem is often rebuilt and not
   * saved.
   */
  Digraph subsystemEdges() {
    Digraph edges = new Digraph();
    for (BitSet tangle : tangles) {
      for (int writer : Bits.ascending(tangle)) {
        for (int reader : Bits.ascending(Bits.and(fed.from(writer), tangle))) {
          if (!Collections.disjoint(table.subsystems, relations.data().fed(writer, reader))) {
            edges.add(writer, reader);
          }
        }
      }
    }
    return edges;
  }

  /**
   * Prints a shortest cycle. The fix states every pair that the list has against rule 3, which
   * leaves only edges that agree with the list, and so no cycle.
   */
  Problem describe(BitSet tangle, List<Integer> list) {
    List<Integer> cycle = all.shortestCycle(tangle);
    List<String> steps =
        Stream.concat(
                IntStream.range(1, cycle.size())
                    .mapToObj(i -> step(cycle.get(i - 1), cycle.get(i))),
                table.blockNotes(cycle).stream())
            .toList();

    BitSet placed = new BitSet();
    BitSet earlyReaders = new BitSet();
    BitSet lateWriters = new BitSet();
    List<Integer> members = list.stream().filter(tangle::get).toList();
    for (int node : members) {
      lateWriters.set(node, fed.from(node).intersects(placed));
      earlyReaders.or(Bits.and(fed.from(node), placed));
      placed.set(node);
    }
    if (earlyReaders.cardinality() > 1) {
      BitSet named = Bits.or(earlyReaders, lateWriters);
      List<Name> names = members.stream().filter(named::get).map(table::name).toList();
      return Problem.cycle(
          table.name(cycle.get(0)),
          steps,
          "Say which goes first, e.g. @Schema(order = @Order(%s)) on %s; "
                  .formatted(table.labels.literals(names), table.labels.of(table.schema))
              + "each then sees last tick's values from those after it.");
    }
    int reader = earlyReaders.nextSetBit(0);
    NavigableSet<Name> stale = new TreeSet<>();
    lateWriters.stream().forEach(writer -> stale.addAll(relations.data().fed(writer, reader)));
    return Problem.cycle(
        table.name(reader),
        steps,
        "Say which goes first, e.g. %s(before = %s) on %s; it then sees last tick's %s."
            .formatted(
                table.annotation(reader),
                table.labels.literals(lateWriters.stream().mapToObj(table::name).toList()),
                table.label(reader),
                table.labels.of(stale)));
  }

  private String step(int source, int target) {
    String later = table.label(target);
    String reason;
    if (stated.has(source, target)) {
      reason = relations.explicit().reason(source, target);
    } else if (signalled.has(source, target)) {
      reason = "it " + relations.affinities().signalReason(source, target);
    } else {
      String types = table.labels.of(relations.data().fed(source, target));
      reason = "it writes " + types + ", which " + later + " reads";
    }
    return table.label(source) + " runs before " + later + ", because " + reason;
  }
}

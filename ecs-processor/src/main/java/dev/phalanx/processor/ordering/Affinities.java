package dev.phalanx.processor.ordering;

import dev.phalanx.annotations.Mode;
import dev.phalanx.processor.model.Access;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.ProcessorNode;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

/** What ties the processors of a sequence together besides data: modes, signals and waivers. */
final class Affinities {
  /** Edges from a signal's sender to its receivers. */
  final Digraph signals = new Digraph();

  /** Edges both ways between processors that {@code anyOrderWith} covers. */
  final Digraph anyOrder = new Digraph();

  private final NodeTable table;
  private final Map<Mode, BitSet> byMode = new EnumMap<>(Mode.class);

  Affinities(NodeTable table, BitSet members) {
    this.table = table;
    Map<Name, BitSet> receivers = new HashMap<>();
    Map<Name, BitSet> within = new HashMap<>();
    for (int node : Bits.ascending(members)) {
      ProcessorNode processor = table.processor(node);
      processor.modes().forEach(mode -> row(byMode, mode).set(node));
      processor.receives().forEach(signal -> row(receivers, signal).set(node));
      table.lineage(processor.name()).forEach(name -> row(within, name).set(node));
    }
    for (int node : Bits.ascending(members)) {
      ProcessorNode processor = table.processor(node);
      processor.sends().forEach(signal -> signals.from(node).or(row(receivers, signal)));
      signals.from(node).and(companions(node));
      for (Name name : processor.anyOrderWith()) {
        for (int other : Bits.ascending(row(within, name))) {
          anyOrder.add(node, other);
          anyOrder.add(other, node);
        }
      }
    }
    members.stream().filter(table::isBlock).forEach(block -> addWaivers(block, members));
  }

  /** A block may run in any order with whoever each of its members may, or has no conflict with. */
  private void addWaivers(int block, BitSet members) {
    List<ProcessorNode> own = table.membersOf(block);
    for (int other : Bits.ascending(members)) {
      if (other != block
          && table.membersOf(other).stream()
              .allMatch(theirs -> own.stream().allMatch(ours -> isEitherOrder(ours, theirs)))) {
        anyOrder.add(block, other);
        anyOrder.add(other, block);
      }
    }
  }

  private boolean isEitherOrder(ProcessorNode one, ProcessorNode other) {
    return waives(one, other)
        || waives(other, one)
        || Collections.disjoint(one.modes(), other.modes())
        || one.accesses().stream()
            .noneMatch(
                ours -> other.accesses().stream().anyMatch(theirs -> conflict(ours, theirs)));
  }

  private boolean waives(ProcessorNode author, ProcessorNode other) {
    return !Collections.disjoint(author.anyOrderWith(), table.lineage(other.name()));
  }

  private static boolean conflict(Access one, Access other) {
    return (one.writes() || other.writes())
        && one.target().equals(other.target())
        && one.rows().flatMap(rows -> other.rows().filter(rows::isDisjointFrom)).isEmpty();
  }

  private static <K> BitSet row(Map<K, BitSet> rows, K key) {
    return rows.computeIfAbsent(key, unused -> new BitSet());
  }

  /** The other processors that have a mode in common with this one. */
  BitSet companions(int node) {
    BitSet companions = new BitSet();
    table.processor(node).modes().forEach(mode -> companions.or(row(byMode, mode)));
    companions.clear(node);
    return companions;
  }

  /** "sends Siren, which Flee receives", to follow the sender. */
  String signalReason(int sender, int receiver) {
    NavigableSet<Name> sent = new TreeSet<>(table.processor(sender).sends());
    sent.retainAll(table.processor(receiver).receives());
    return "sends " + table.labels.of(sent) + ", which " + table.label(receiver) + " receives";
  }
}

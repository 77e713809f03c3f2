package dev.phalanx.processor.ordering;

import dev.phalanx.processor.model.Access;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.RowFilter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Which processors of a sequence touch the same data. Those with no mode in common never do. */
final class DataFlow {
  /** Edges both ways between processors that conflict. */
  final Digraph conflicts = new Digraph();

  /** Edges from a writer to each processor that only reads what it writes. */
  final Digraph feeds = new Digraph();

  private final NodeTable table;
  private final Map<Integer, List<Write>> writes = new HashMap<>();

  /** A write, and the processors whose own accesses can meet it. */
  private record Write(Name target, BitSet onlyReaders, BitSet writers) {}

  /** The processors that reach one target through one filter. */
  private record Users(BitSet readers, BitSet writers) {}

  DataFlow(NodeTable table, BitSet members, Affinities affinities) {
    this.table = table;
    Map<Optional<RowFilter>, Integer> filters = new LinkedHashMap<>();
    Map<Name, Map<Integer, Users>> uses = new HashMap<>();
    for (int node : Bits.ascending(members)) {
      for (Access access : table.processor(node).accesses()) {
        int filter = filters.computeIfAbsent(access.rows(), rows -> filters.size());
        Users users =
            uses.computeIfAbsent(access.target(), target -> new HashMap<>())
                .computeIfAbsent(filter, unused -> new Users(new BitSet(), new BitSet()));
        (access.writes() ? users.writers() : users.readers()).set(node);
      }
    }
    Digraph disjoint = disjointPairs(List.copyOf(filters.keySet()));
    uses.forEach((target, byFilter) -> addWrites(target, byFilter, disjoint));
    writes.forEach((node, list) -> addEdges(node, list, affinities.companions(node)));
  }

  private static Digraph disjointPairs(List<Optional<RowFilter>> filters) {
    Digraph disjoint = new Digraph();
    for (int i = 0; i < filters.size(); i++) {
      // Two filters can be disjoint only if one of them excludes something.
      if (filters.get(i).filter(filter -> !filter.none().isEmpty()).isEmpty()) {
        continue;
      }
      RowFilter excluding = filters.get(i).orElseThrow();
      for (int j = 0; j < filters.size(); j++) {
        if (filters.get(j).filter(excluding::isDisjointFrom).isPresent()) {
          disjoint.add(i, j);
          disjoint.add(j, i);
        }
      }
    }
    return disjoint;
  }

  private void addWrites(Name target, Map<Integer, Users> byFilter, Digraph disjoint) {
    byFilter.forEach(
        (filter, users) -> {
          if (!users.writers().isEmpty()) {
            Write write = meet(target, byFilter, disjoint.from(filter));
            for (int node : Bits.ascending(users.writers())) {
              writes.computeIfAbsent(node, unused -> new ArrayList<>()).add(write);
            }
          }
        });
  }

  private static Write meet(Name target, Map<Integer, Users> byFilter, BitSet excused) {
    BitSet readers = new BitSet();
    BitSet writers = new BitSet();
    byFilter.forEach(
        (filter, users) -> {
          if (!excused.get(filter)) {
            readers.or(users.readers());
            writers.or(users.writers());
          }
        });
    return new Write(target, Bits.minus(readers, writers), writers);
  }

  private void addEdges(int node, List<Write> list, BitSet companions) {
    BitSet met = new BitSet();
    for (Write write : list) {
      feeds.from(node).or(write.onlyReaders());
      met.or(write.writers());
    }
    feeds.from(node).and(companions);
    for (int other : Bits.ascending(Bits.or(Bits.and(met, companions), feeds.from(node)))) {
      conflicts.add(node, other);
      conflicts.add(other, node);
    }
  }

  /** Gives each thing that a processor writes, with all whose accesses can meet that write. */
  void forEachWrite(int writer, BiConsumer<Name, BitSet> action) {
    for (Write write : writes.getOrDefault(writer, List.of())) {
      action.accept(write.target(), Bits.or(write.writers(), write.onlyReaders()));
    }
  }

  /** What one writes and the other only reads. */
  NavigableSet<Name> fed(int writer, int reader) {
    return targets(writer, write -> write.onlyReaders().get(reader));
  }

  private NavigableSet<Name> targets(int writer, Predicate<Write> test) {
    return writes.getOrDefault(writer, List.of()).stream()
        .filter(test)
        .map(Write::target)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** All that two conflicting processors contest, as a clause. */
  String reason(int first, int second) {
    String one = table.label(first);
    String other = table.label(second);
    StringJoiner clauses = new StringJoiner(", and ");
    NavigableSet<Name> forwards = fed(first, second);
    if (!forwards.isEmpty()) {
      clauses.add(one + " writes " + table.labels.of(forwards) + ", which " + other + " reads");
    }
    NavigableSet<Name> both = targets(first, write -> write.writers().get(second));
    if (!both.isEmpty()) {
      clauses.add(one + " and " + other + " both write " + table.labels.of(both));
    }
    NavigableSet<Name> backwards = fed(second, first);
    if (!backwards.isEmpty()) {
      clauses.add(one + " reads " + table.labels.of(backwards) + ", which " + other + " writes");
    }
    return clauses.toString();
  }
}

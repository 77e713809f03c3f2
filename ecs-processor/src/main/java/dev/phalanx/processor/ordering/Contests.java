package dev.phalanx.processor.ordering;

import dev.phalanx.processor.model.Name;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The processors of a sequence that conflict and that only their names order, by what they contest.
 */
final class Contests {
  private final NodeTable table;
  private final DataFlow data;
  private final SortedMap<Name, BitSet> rivalsByTarget = new TreeMap<>();

  Contests(Relations relations) {
    table = relations.table();
    data = relations.data();
  }

  /** Notes those with which a processor has no settled order. */
  void add(int node, BitSet unordered) {
    data.forEachWrite(
        node,
        (target, users) -> {
          if (users.intersects(unordered)) {
            BitSet rivals = rivalsByTarget.computeIfAbsent(target, unused -> new BitSet());
            rivals.or(Bits.and(users, unordered));
            rivals.set(node);
          }
        });
  }

  /** One warning for them all. Only the user knows the right order, so it recommends none. */
  Optional<Problem> problem(List<Integer> list) {
    if (rivalsByTarget.isEmpty()) {
      return Optional.empty();
    }
    List<String> lines = new ArrayList<>();
    rivalsByTarget.forEach(
        (target, rivals) ->
            lines.add(
                table.labels.of(target)
                    + " is contested by "
                    + table.labels.of(names(list, rivals))));
    List<Name> all = names(list, rivalsByTarget.values().stream().reduce(new BitSet(), Bits::or));
    return Optional.of(
        Problem.of(
            Problem.Kind.UNSETTLED_ORDER,
            table.schema,
            "Only their names order these processors, and the result depends on the order:",
            lines,
            "Decide it: a processor that sets a value undoes the work of any that ran before it.\n  "
                + "Rearrange this list, first to last, and put it in @Schema(order = @Order(%s)) on %s.\n  "
                    .formatted(table.labels.literals(all), table.labels.of(table.schema))
                + "Where either order will do, say anyOrderWith instead."));
  }

  private List<Name> names(List<Integer> list, BitSet nodes) {
    return list.stream().filter(nodes::get).map(table::name).toList();
  }
}

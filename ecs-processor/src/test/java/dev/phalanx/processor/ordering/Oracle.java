package dev.phalanx.processor.ordering;

import dev.phalanx.processor.model.Access;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.ordering.Sketch.Part;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The rules as the manual states them, pair by pair and slowly. It knows nothing of presentation.
 */
final class Oracle {
  private record Pair(Name first, Name second) {}

  private final Sketch sketch;
  private final List<Pair> constraints = new ArrayList<>();
  private final List<Pair> selfOrdering = new ArrayList<>();

  Oracle(Sketch sketch) {
    this.sketch = sketch;
    List<Pair> said = new ArrayList<>();
    for (Map<Name, Part> parts : List.of(sketch.processors, sketch.groups)) {
      for (Part part : parts.values()) {
        part.before.forEach(other -> said.add(new Pair(part.name, other)));
        part.after.forEach(other -> said.add(new Pair(other, part.name)));
      }
    }
    for (List<Name> order : sketch.orders) {
      for (int i = 1; i < order.size(); i++) {
        said.add(new Pair(order.get(i - 1), order.get(i)));
      }
    }
    said.forEach(pair -> (nested(pair.first, pair.second) ? selfOrdering : constraints).add(pair));
  }

  private Part part(Name name) {
    return sketch.processors.getOrDefault(name, sketch.groups.get(name));
  }

  boolean within(Name inner, Name outer) {
    return inner.equals(outer) || part(inner).parent.filter(up -> within(up, outer)).isPresent();
  }

  private boolean nested(Name one, Name other) {
    return within(one, other) || within(other, one);
  }

  private boolean kept(Name name) {
    return !sketch.outsiders.contains(name)
        && sketch.excluded.stream().noneMatch(excluded -> within(name, excluded));
  }

  private boolean keptGroup(Name name) {
    return sketch.groups.containsKey(name) && kept(name);
  }

  Optional<Name> handRunRoot(Name name) {
    Optional<Name> outer = part(name).parent.flatMap(this::handRunRoot);
    return outer.or(() -> Optional.of(name).filter(self -> part(self).handRun));
  }

  Collection<List<Name>> sequences() {
    return sketch.processors.keySet().stream()
        .filter(this::kept)
        .sorted()
        .collect(
            Collectors.groupingBy(
                name -> handRunRoot(name).map(Name::qualified).orElse(part(name).phase.name())))
        .values();
  }

  /** The constraints that a chain can lead to, joining only at things that pass the test. */
  private Set<Pair> chains(Predicate<Pair> start, Predicate<Name> joint) {
    Set<Pair> found = new HashSet<>(constraints.stream().filter(start).toList());
    for (int round = 0; round < constraints.size(); round++) {
      for (Pair last : List.copyOf(found)) {
        constraints.stream().filter(next -> joins(last, next, joint)).forEach(found::add);
      }
    }
    return found;
  }

  private boolean joins(Pair last, Pair next, Predicate<Name> joint) {
    return nested(last.second, next.first) && joint.test(last.second) && joint.test(next.first);
  }

  private boolean stated(Name first, Name second, Predicate<Name> joint) {
    return chains(pair -> within(first, pair.first), joint).stream()
        .anyMatch(pair -> within(second, pair.second));
  }

  boolean stated(Name first, Name second) {
    return !first.equals(second) && stated(first, second, joint -> true);
  }

  boolean contradictsPhases() {
    List<Name> ticked =
        sketch.processors.keySet().stream()
            .filter(name -> kept(name) && handRunRoot(name).isEmpty())
            .toList();
    return !pairs(ticked, (a, b) -> part(a).phase.compareTo(part(b).phase) > 0 && stated(a, b))
        .isEmpty();
  }

  boolean hasCycle() {
    return selfOrdering.stream().anyMatch(pair -> kept(pair.first) && kept(pair.second))
        || sketch.processors.keySet().stream()
            .anyMatch(name -> kept(name) && stated(name, name, this::keptGroup))
        || constraints.stream()
            .anyMatch(
                pair ->
                    chains(next -> joins(pair, next, this::keptGroup), this::keptGroup)
                        .contains(pair))
        || sequences().stream().anyMatch(names -> isCyclic(settled(names)));
  }

  private static boolean isCyclic(Set<Pair> closed) {
    return closed.stream().anyMatch(pair -> pair.first.equals(pair.second));
  }

  private boolean shareMode(Name one, Name other) {
    return !one.equals(other) && !Collections.disjoint(part(one).modes, part(other).modes);
  }

  private static boolean meet(Access one, Access other) {
    return one.target().equals(other.target())
        && !(one.rows().isPresent()
            && other.rows().isPresent()
            && one.rows().get().isDisjointFrom(other.rows().get()));
  }

  private boolean writeMeets(Name writer, Name other, Predicate<List<Access>> test) {
    return shareMode(writer, other)
        && part(writer).accesses.stream()
            .filter(Access::writes)
            .map(write -> part(other).accesses.stream().filter(use -> meet(write, use)).toList())
            .anyMatch(met -> !met.isEmpty() && test.test(met));
  }

  boolean conflict(Name one, Name other) {
    return writeMeets(one, other, met -> true) || writeMeets(other, one, met -> true);
  }

  boolean signals(Name sender, Name receiver) {
    return shareMode(sender, receiver)
        && !Collections.disjoint(part(sender).sends, part(receiver).receives);
  }

  private boolean waived(Name one, Name other) {
    return part(one).anyOrderWith.stream().anyMatch(name -> within(other, name))
        || part(other).anyOrderWith.stream().anyMatch(name -> within(one, name));
  }

  private static List<Pair> pairs(List<Name> names, BiPredicate<Name, Name> test) {
    return names.stream()
        .flatMap(a -> names.stream().filter(b -> test.test(a, b)).map(b -> new Pair(a, b)))
        .toList();
  }

  private static Set<Pair> close(Collection<Pair> some, Collection<Pair> more) {
    Set<Pair> closed = new HashSet<>(some);
    closed.addAll(more);
    for (int size = -1; size != closed.size(); ) {
      size = closed.size();
      List<Pair> known = List.copyOf(closed);
      for (Pair a : known) {
        known.stream()
            .filter(b -> a.second.equals(b.first))
            .forEach(b -> closed.add(new Pair(a.first, b.second)));
      }
    }
    return closed;
  }

  private static boolean open(Set<Pair> order, Name a, Name b) {
    return !order.contains(new Pair(a, b)) && !order.contains(new Pair(b, a));
  }

  /** What rules 1 to 3 settle. */
  private Set<Pair> settled(List<Name> names) {
    Set<Pair> order = close(pairs(names, this::stated), List.of());
    for (Pair signal : pairs(names, this::signals)) {
      if (!order.contains(new Pair(/* first= */ signal.second, /* second= */ signal.first))) {
        order.addAll(close(order, List.of(signal)));
      }
    }
    Predicate<List<Access>> onlyRead = met -> met.stream().noneMatch(Access::writes);
    return close(
        order,
        pairs(names, (a, b) -> open(order, a, b) && !waived(a, b) && writeMeets(a, b, onlyRead)));
  }

  List<Name> list(List<Name> names) {
    Set<Pair> order = settled(names);
    List<Name> waiting = new ArrayList<>(names);
    List<Name> list = new ArrayList<>();
    while (!waiting.isEmpty()) {
      Name next =
          waiting.stream()
              .filter(b -> waiting.stream().noneMatch(a -> order.contains(new Pair(a, b))))
              .findFirst()
              .orElseThrow();
      waiting.remove(next);
      list.add(next);
    }
    return list;
  }

  boolean isUnsettled(List<Name> names, Name one, Name other) {
    return conflict(one, other) && !waived(one, other) && open(settled(names), one, other);
  }
}

package dev.phalanx.processor.ordering;

import dev.phalanx.processor.model.GroupNode;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.ordering.Constraint.Form;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rule 1 for a whole schema. A constraint is an edge from the end of one thing to the start of
 * another, and a group's members lie between its start and its end.
 */
final class ConstraintGraph {
  /** The edges of constraints and of nesting. */
  final Digraph edges = new Digraph();

  /** The edges of nesting alone, which have no cycle. */
  final Digraph nesting = new Digraph();

  /** Constraints between a thing and itself or a group around it. They have no edge. */
  final NavigableSet<Constraint> selfOrdering = new TreeSet<>(Constraint.BY_NAMES);

  private final NodeTable table;
  private final List<List<Name>> orders;
  private final List<Name> openBlocks;
  private final Map<Link, NavigableSet<Constraint>> byLink = new HashMap<>();

  /** The same constraints with every group a plain one, made when first needed. */
  private @Nullable ConstraintGraph plain;

  private record Link(int source, int target) {}

  ConstraintGraph(NodeTable table, List<List<Name>> orders) {
    this(table, orders, List.of());
  }

  private ConstraintGraph(NodeTable table, List<List<Name>> orders, List<Name> openBlocks) {
    this.table = table;
    this.orders = orders;
    this.openBlocks = openBlocks;
    table.processors().forEach(node -> declare(node.name(), node.before(), node.after()));
    for (GroupNode group : table.groups()) {
      declare(group.name(), group.before(), group.after());
      nesting.add(table.start(group.name()), table.end(group.name()));
    }
    orders.forEach(order -> declare(order.stream().filter(table::knows).toList()));
    table.all.stream().forEach(node -> edges.from(node).or(nesting.from(node)));
  }

  /**
   * The graph for ordering a block's own members, in which it and those around it are plain groups.
   * So a chain may leave by one member, pass a processor that does not run, and return to another.
   */
  ConstraintGraph inside(Name block) {
    return new ConstraintGraph(table, orders, table.blocksAround(block));
  }

  private void declare(Name name, List<Name> before, List<Name> after) {
    before.forEach(later -> add(new Constraint(name, Form.BEFORE, name, later)));
    after.forEach(earlier -> add(new Constraint(name, Form.AFTER, earlier, name)));
    List<Name> lineage = table.lineage(name);
    if (lineage.size() > 1) {
      nesting.add(table.start(lineage.get(1)), table.start(name));
      nesting.add(table.end(name), table.end(lineage.get(1)));
    }
  }

  private void declare(List<Name> order) {
    // An order means the same with its presentation processors struck out, so it also links the
    // neighbours on either side of them.
    List<Name> simulation =
        order.stream().filter(name -> !table.presentation.get(table.start(name))).toList();
    for (List<Name> chain : List.of(order, simulation)) {
      for (int i = 1; i < chain.size(); i++) {
        add(new Constraint(table.schema, Form.ORDER, chain.get(i - 1), chain.get(i)));
      }
    }
  }

  private void add(Constraint constraint) {
    Name earlier = constraint.earlier();
    Name later = constraint.later();
    if (!table.knows(earlier) || !table.knows(later)) {
      return;
    }
    if (table.isWithin(earlier, later) || table.isWithin(later, earlier)) {
      selfOrdering.add(constraint);
      return;
    }
    Link link = new Link(source(constraint), target(constraint));
    edges.add(link.source(), link.target());
    byLink.computeIfAbsent(link, unused -> new TreeSet<>(Constraint.BY_NAMES)).add(constraint);
  }

  int source(Constraint constraint) {
    Name earlier = constraint.earlier();
    return table.end(
        asSeenFrom(constraint.later(), earlier, block -> table.runsWith(earlier, block)));
  }

  int target(Constraint constraint) {
    Name later = constraint.later();
    return table.start(asSeenFrom(constraint.earlier(), later, block -> leadsInto(later, block)));
  }

  /** Whoever is outside a block is ordered against all of it. */
  private Name asSeenFrom(Name viewer, Name name, Predicate<Name> standsFor) {
    return table.blocksHolding(name).stream()
        .filter(block -> !openBlocks.contains(block) && !table.isWithin(viewer, block))
        .filter(standsFor)
        .findFirst()
        .orElse(name);
  }

  /**
   * Whether to come before something in a block's group is to come before the block. What is run by
   * hand there is no part of it, but may pass the order on to a member.
   */
  private boolean leadsInto(Name name, Name block) {
    if (table.runsWith(name, block)) {
      return true;
    }
    if (plain == null) {
      plain =
          new ConstraintGraph(
              table, orders, table.blocks.stream().map(any -> any.group().name()).toList());
    }
    BitSet reached = plain.edges.walk(table.start(name), table.inside(block)).reached();
    return table.membersOf(table.start(block)).stream()
        .anyMatch(member -> reached.get(table.start(member.name())));
  }

  /** All that say an edge, which is none for an edge of nesting. */
  NavigableSet<Constraint> behind(int source, int target) {
    return byLink.getOrDefault(new Link(source, target), Collections.emptyNavigableSet());
  }

  /** One constraint for each edge of a path that has any. */
  List<Constraint> along(List<Integer> path) {
    return IntStream.range(1, path.size())
        .mapToObj(i -> behind(path.get(i - 1), path.get(i)))
        .filter(constraints -> !constraints.isEmpty())
        .map(NavigableSet::first)
        .toList();
  }

  /** Every constraint on an edge between two of these nodes. */
  List<Constraint> among(BitSet nodes) {
    List<Constraint> constraints = new ArrayList<>();
    for (int source : Bits.ascending(nodes)) {
      for (int target : Bits.ascending(Bits.and(edges.from(source), nodes))) {
        constraints.addAll(behind(source, target));
      }
    }
    return constraints;
  }

  /** Why a path orders the processors at its ends, as one clause. */
  String reason(List<Integer> path) {
    return String.join(", and ", tell(path, constraint -> constraint.statement(table.labels)));
  }

  /**
   * A path between processors, as a line for each constraint and each step in or out of a group.
   */
  List<String> steps(List<Integer> path) {
    return tell(path, this::step);
  }

  /** A chain of constraints that leads from one thing to another, in the same way. */
  List<String> steps(Name first, List<Constraint> chain, Name last) {
    return tell(first, chain, last, this::step);
  }

  private String step(Constraint constraint) {
    Labels labels = table.labels;
    return "%s runs before %s, because %s"
        .formatted(
            labels.of(constraint.earlier()),
            labels.of(constraint.later()),
            constraint.statement(labels));
  }

  private List<String> tell(List<Integer> path, Function<Constraint, String> wording) {
    Name last = table.name(path.get(path.size() - 1));
    return tell(table.name(path.get(0)), along(path), last, wording);
  }

  private List<String> tell(
      Name first, List<Constraint> chain, Name last, Function<Constraint, String> wording) {
    List<String> clauses = new ArrayList<>();
    Name here = first;
    for (Constraint constraint : chain) {
      nestingOf(here, constraint.earlier()).ifPresent(clauses::add);
      clauses.add(wording.apply(constraint));
      here = constraint.later();
    }
    nestingOf(here, last).ifPresent(clauses::add);
    return clauses;
  }

  private Optional<String> nestingOf(Name one, Name other) {
    if (one.equals(other)) {
      return Optional.empty();
    }
    boolean inside = table.isWithin(one, other);
    Labels labels = table.labels;
    if (!inside && !table.isWithin(other, one)) {
      return Optional.of(labels.of(one) + " and " + labels.of(other) + " run as one block");
    }
    return Optional.of(
        labels.of(inside ? one : other) + " is in " + labels.of(inside ? other : one));
  }
}

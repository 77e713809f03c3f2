package dev.phalanx.processor.assembly;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.model.SchemaModel;
import dev.phalanx.processor.model.Summary;
import dev.phalanx.processor.model.Summary.Topic;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers one schema's members, its includes, and all that those mention. */
public final class SchemaAssembler {
  private static final List<Topic> CONSTRAINTS =
      List.of(Topic.GROUP, Topic.BEFORE, Topic.AFTER, Topic.ANY_ORDER_WITH);

  private final Function<Name, Optional<Summary>> catalog;
  private final Consumer<Name> onMissing;
  private final Site site;
  private final Set<Name> schemas = new HashSet<>();
  private final SortedMap<Name, Summary> members = new TreeMap<>();
  private final SortedMap<Name, Summary> mentioned = new TreeMap<>();
  private final SortedSet<Name> excluded = new TreeSet<>();
  private final Set<List<Name>> orders = new LinkedHashSet<>();
  private boolean complete = true;

  /**
   * Prepares to assemble one schema.
   *
   * @param onMissing told of each declaration that the catalog lacks
   */
  public SchemaAssembler(
      Function<Name, Optional<Summary>> catalog, Consumer<Name> onMissing, Site site) {
    this.catalog = catalog;
    this.onMissing = onMissing;
    this.site = site;
  }

  /** Whether a declaration is in a schema's package or one below it. */
  public static boolean covers(Name schema, Name declaration) {
    String root = schema.packageName();
    return root.isEmpty()
        || declaration.packageName().equals(root)
        || declaration.packageName().startsWith(root + ".");
  }

  /** Returns the schema, or nothing if part of it is missing or stale. */
  public Optional<SchemaModel> assemble(Summary schema) {
    include(schema);
    followConstraints();
    if (!complete) {
      return Optional.empty();
    }
    SortedMap<Name, Summary> all = new TreeMap<>(members);
    all.putAll(mentioned);
    return Optional.of(
        new SchemaModel(
            schema.name(),
            schema.has(Topic.PUBLIC),
            members.values().stream()
                .filter(member -> member.role().compareTo(Role.SUBSYSTEM) <= 0)
                .map(member -> new SchemaModel.Member(member.name(), member.fingerprint()))
                .toList(),
            withRole(members, Role.SUBSYSTEM).map(Summary::name).toList(),
            withRole(members, Role.PROCESSOR).map(Summary::asProcessor).toList(),
            withRole(all, Role.GROUP).map(Summary::asGroup).toList(),
            withRole(mentioned, Role.PROCESSOR).map(Summary::asProcessor).toList(),
            List.copyOf(excluded),
            orders.stream()
                .sorted(
                    Comparator.comparing(
                        order ->
                            order.stream().map(Name::qualified).collect(Collectors.joining(" "))))
                .toList()));
  }

  private void include(Summary summary) {
    if (!schemas.add(summary.name())) {
      return;
    }
    Declaration.Schema schema = summary.asSchema();
    excluded.addAll(schema.excludes());
    orders.addAll(schema.orders());
    summary.names(Topic.MEMBER).forEach(member -> find(member).ifPresent(this::add));
    schema.includes().forEach(included -> find(included).ifPresent(this::include));
  }

  private void add(Summary member) {
    if (members.put(member.name(), member) != null) {
      return;
    }
    member
        .uses()
        .forEach(
            (name, fingerprint) ->
                find(name)
                    .ifPresent(
                        used -> {
                          if (used.fingerprint() != fingerprint) {
                            complete = false;
                            site.report(
                                Code.STALE_CLASS,
                                "%s was compiled against an earlier %s. Recompile it, or do a clean build.",
                                member.name().qualified(),
                                name.qualified());
                          }
                          add(used);
                        }));
  }

  /**
   * Finds the processors and groups that only constraints name, since order passes through them.
   */
  private void followConstraints() {
    Deque<Name> open = new ArrayDeque<>(excluded);
    orders.forEach(open::addAll);
    members.values().forEach(member -> open.addAll(constraints(member)));
    while (!open.isEmpty()) {
      Name name = open.remove();
      if (!members.containsKey(name) && !mentioned.containsKey(name)) {
        find(name)
            .ifPresent(
                summary -> {
                  mentioned.put(name, summary);
                  open.addAll(constraints(summary));
                });
      }
    }
  }

  private static List<Name> constraints(Summary summary) {
    return summary.role().isOrdered()
        ? CONSTRAINTS.stream().flatMap(topic -> summary.names(topic).stream()).toList()
        : List.of();
  }

  private Optional<Summary> find(Name name) {
    Optional<Summary> summary = catalog.apply(name);
    if (summary.isEmpty()) {
      complete = false;
      onMissing.accept(name);
    }
    return summary;
  }

  private static Stream<Summary> withRole(Map<Name, Summary> summaries, Role role) {
    return summaries.values().stream().filter(summary -> summary.role() == role);
  }
}

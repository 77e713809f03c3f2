package dev.phalanx.debugger.api;

import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnEnter;
import dev.phalanx.annotations.OnExit;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.inspect.GraphInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.MethodInfo;
import dev.phalanx.inspect.ProcessorInfo;
import dev.phalanx.inspect.QueryInfo;
import dev.phalanx.inspect.SpaceInfo;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The graphs, which never change, and their queries, which the page knows by number. */
final class Schedule {
  // Spelled out, since a shrinker renames them.
  private static final Map<Class<?>, String> ANNOTATIONS =
      Map.of(
          ForEach.class,
          "ForEach",
          ForEachChunk.class,
          "ForEachChunk",
          Execute.class,
          "Execute",
          OnSignal.class,
          "OnSignal",
          OnAdd.class,
          "OnAdd",
          OnRemove.class,
          "OnRemove",
          OnEnter.class,
          "OnEnter",
          OnExit.class,
          "OnExit");

  private final Names names;
  private final List<QueryInfo> queries = new ArrayList<>();
  private final Set<QueryInfo> seeingDisabled = new HashSet<>();
  private final List<Json> graphs = new ArrayList<>();
  private final Map<String, SpaceInfo> spaces = new TreeMap<>();

  Schedule(Inspector inspector, Names names) {
    this.names = names;
    for (GraphInfo graph : inspector.graphs()) {
      graphs.add(
          new Json()
              .put("name", graph.name())
              .put("handRun", graph.isHandRun())
              .put("processors", graph.processors().stream().map(this::processor).toList()));
    }
  }

  List<Json> describe() {
    return graphs;
  }

  Collection<SpaceInfo> spaces() {
    return spaces.values();
  }

  static Json describe(QueryInfo query, Names names) {
    return new Json()
        .put("all", names.of(query.all()))
        .put("any", names.of(query.any()))
        .put("none", names.of(query.none()));
  }

  /** Returns, by query, why it passes by an entity that has these types. */
  List<List<String>> mismatches(Predicate<Class<?>> has) {
    return queries.stream().map(query -> mismatches(query, has)).toList();
  }

  List<Integer> counts() {
    return queries.stream().map(QueryInfo::count).toList();
  }

  private List<String> mismatches(QueryInfo query, Predicate<Class<?>> has) {
    List<String> reasons = new ArrayList<>();
    addReason(reasons, "lacks ", query.all().stream().filter(has.negate()).toList());
    if (query.any().stream().noneMatch(has)) {
      addReason(reasons, "needs one of ", query.any());
    }
    addReason(reasons, "is excluded by ", query.none().stream().filter(has).toList());
    addReason(
        reasons,
        "is disabled by ",
        names.entityTypes().stream()
            .filter(TypeInfo::disables)
            .<Class<?>>map(TypeInfo::javaType)
            .filter(tag -> has.test(tag) && hides(query, tag))
            .toList());
    return reasons;
  }

  private void addReason(List<String> reasons, String words, List<Class<?>> types) {
    if (!types.isEmpty()) {
      reasons.add(words + String.join(", ", names.of(types)));
    }
  }

  /** Returns whether a query leaves out the entities with a disabling tag, without saying so. */
  private boolean hides(QueryInfo query, Class<?> tag) {
    return !seeingDisabled.contains(query)
        && !query.all().contains(tag)
        && !query.any().contains(tag)
        && !query.none().contains(tag);
  }

  private Json processor(ProcessorInfo processor) {
    return new Json()
        .put("name", names.of(processor.javaType()))
        .put("qualified", names.qualified(processor.javaType()))
        .put("groups", names.of(processor.groups()))
        .put("every", processor.every())
        .put("fused", processor.isFused())
        .put("mainThread", processor.isMainThread())
        .put("flushAfter", processor.flushesAfter())
        .put(
            "waitsFor",
            processor.waitsFor().entrySet().stream()
                .map(
                    edge ->
                        new Json()
                            .put("name", names.of(edge.getKey()))
                            .put("reason", edge.getValue()))
                .toList())
        .put("methods", processor.methods().stream().map(this::method).toList());
  }

  private Json method(MethodInfo method) {
    Class<?> subject = method.subject();
    QueryInfo own = method.query();
    if (own != null
        && (method.annotation() == OnAdd.class || method.annotation() == OnRemove.class)) {
      seeingDisabled.add(own);
    }
    method.spaces().forEach(space -> spaces.put(names.of(space.javaType()), space));
    return new Json()
        .put("name", method.name())
        .put("spaces", method.spaces().stream().map(space -> names.of(space.javaType())).toList())
        .put("annotation", ANNOTATIONS.get(method.annotation()))
        .put("subject", subject == null ? null : names.of(subject))
        .put("parallel", method.isParallel())
        .put("skips", method.skipsChunks())
        .put("query", own == null ? null : register(own))
        .put("namedQueries", method.namedQueries().stream().map(this::register).toList())
        .put("reads", names.of(method.reads()))
        .put("writes", names.of(method.writes()))
        .put("sends", names.of(method.sends()));
  }

  private Json register(QueryInfo query) {
    queries.add(query);
    return describe(query, names)
        .put("id", queries.size() - 1)
        .put("seesDisabled", seeingDisabled.contains(query));
  }
}

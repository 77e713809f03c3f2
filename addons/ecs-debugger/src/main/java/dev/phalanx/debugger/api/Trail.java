package dev.phalanx.debugger.api;

import dev.phalanx.Entities;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.inspect.TypeInfo;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What each processor and flush of one step changed in one entity. */
final class Trail {
  private static final int MAX_STOPS = 1000;
  private static final String ALIVE = "is alive";

  private final Scene present;
  private final ArrayDeque<Json> stops = new ArrayDeque<>();
  private final long entity;
  private @Nullable String since;
  // By field, type or word, with no entry for what the entity lacks.
  private Map<String, @Nullable String> seen;

  /** Starts at the start of a step, or else after what {@code since} names. */
  Trail(Scene present, long entity, @Nullable String since) {
    this.present = present;
    this.entity = entity;
    this.since = since;
    seen = read();
  }

  Json describe() {
    return new Json().put("since", since).put("stops", List.copyOf(stops));
  }

  void clear() {
    stops.clear();
    since = null;
  }

  void add(String by) {
    add(by, changes());
  }

  /** Adds what hooks, listeners or calls between ticks have changed, if anything. */
  void addGameCode() {
    List<Json> changes = changes();
    if (!changes.isEmpty()) {
      add("the game's own code", changes);
    }
  }

  private void add(String by, List<Json> changes) {
    if (stops.size() == MAX_STOPS) {
      stops.removeFirst();
    }
    stops.add(new Json().put("by", by).put("changes", changes));
  }

  private List<Json> changes() {
    Map<String, @Nullable String> before = seen;
    seen = read();
    if (before.containsKey(ALIVE) != seen.containsKey(ALIVE)) {
      return List.of(
          new Json().put("event", seen.containsKey(ALIVE) ? "spawned it" : "destroyed it"));
    }
    List<Json> changes = new ArrayList<>();
    for (String name : seen.keySet()) {
      if (before.containsKey(name) && !Objects.equals(before.get(name), seen.get(name))) {
        changes.add(
            new Json()
                .put("path", name)
                .put("from", Texts.cut(before.get(name)))
                .put("to", Texts.cut(seen.get(name))));
      }
    }
    for (TypeInfo type : present.names().entityTypes()) {
      String name = present.names().of(type.javaType());
      if (before.containsKey(name) != seen.containsKey(name)) {
        changes.add(
            new Json().put("event", (seen.containsKey(name) ? "added " : "removed ") + name));
      }
    }
    return changes;
  }

  private Map<String, @Nullable String> read() {
    Map<String, @Nullable String> values = new LinkedHashMap<>();
    if (present.world().isAlive(entity)) {
      values.put(ALIVE, null);
      values.put("its parent", Entities.toString(present.world().parent(entity)));
      for (TypeInfo type : present.typesOf(entity)) {
        values.put(present.names().of(type.javaType()), null);
        for (FieldOf of : present.names().fieldsOf(type)) {
          Object value = present.values(of, entity)[0];
          values.put(of.path(), value == null ? null : Texts.whole(of.field(), value));
        }
      }
    }
    return values;
  }
}

package dev.phalanx.tests.scatteredmodel;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What to write in one step, by route and entity, and which commands to record. */
record Plan(Map<Route, Map<Long, List<Object>>> writes, List<Change> commands) {
  static final Plan NOTHING = new Plan(Map.of(), List.of());

  Map<Long, List<Object>> by(Route route) {
    return writes.getOrDefault(route, Map.of());
  }

  /** Hands over the value that is planned for an entity, if there is one. */
  <T> void write(Route route, long entity, Class<T> type, Consumer<T> setter) {
    for (Object value : by(route).getOrDefault(entity, List.of())) {
      if (type.isInstance(value)) {
        setter.accept(type.cast(value));
      }
    }
  }
}

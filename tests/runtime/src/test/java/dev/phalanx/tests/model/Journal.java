package dev.phalanx.tests.model;

import dev.phalanx.EntityQuery;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Transient;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * What happened during one step, in order within each topic.
 *
 * <p>The contract leaves handles, tickets and row order open, so the model takes them from the
 * world's journal. It checks that they are legal, and works out everything else by itself.
 */
@Transient
@Concurrent
final class Journal {
  enum Topic {
    BORN,
    RESERVED,
    TICKETS,
    ROW_ORDER,
    REFUSED,
    FUSE_ADDED,
    FUSE_REMOVED,
    LIT_ADDED,
    HEARD_EARLY,
    HEARD_LATE,
    HEARD_BY_HAND,
    HEARD_OUTSIDE,
    CENSUS,
    DYNASTY
  }

  // One writer per topic at a time, so processors may overlap.
  private final Map<Topic, List<Object>> entries = new EnumMap<>(Topic.class);

  Journal() {
    for (Topic topic : Topic.values()) {
      entries.put(topic, new ArrayList<>());
    }
  }

  void note(Topic topic, Object entry) {
    entries.get(topic).add(entry);
  }

  void note(Topic topic, long entity, Object detail) {
    note(topic, List.of(entity, detail));
  }

  void noteRowOrder(EntityQuery query) {
    note(Topic.ROW_ORDER, LongStream.of(query.entities()).boxed().toList());
  }

  /** Returns all entries and starts afresh. */
  Map<Topic, List<Object>> take() {
    Map<Topic, List<Object>> taken = new EnumMap<>(entries);
    entries.replaceAll((topic, old) -> new ArrayList<>());
    return taken;
  }
}

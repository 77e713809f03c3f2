package dev.phalanx.tests.model;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.phalanx.Entities;
import dev.phalanx.tests.model.Journal.Topic;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a world's journal of one step, entry by entry, as the model goes through that step. */
final class Expectations {
  private final Map<Topic, Iterator<Object>> unread = new EnumMap<>(Topic.class);
  private final Set<Long> handles = new HashSet<>(Set.of(Entities.NONE));
  private final Set<Long> tickets = new HashSet<>(Set.of(0L));

  void begin(Map<Topic, List<Object>> journal) {
    journal.forEach((topic, entries) -> unread.put(topic, entries.iterator()));
  }

  void end() {
    unread.forEach(
        (topic, rest) ->
            assertWithMessage("the world has more of %s", topic).that(rest.hasNext()).isFalse());
  }

  void expect(Topic topic, Object entry) {
    Object actual = next(topic);
    if (!actual.equals(entry)) {
      throw new AssertionError(topic + ": the world has " + actual + ", the model " + entry);
    }
  }

  void expect(Topic topic, long entity, Object detail) {
    expect(topic, List.of(entity, detail));
  }

  /** Returns the next handle or ticket, which must never have been given out before. */
  long fresh(Topic topic) {
    long number = (Long) next(topic);
    if (!(topic == Topic.TICKETS ? tickets : handles).add(number)) {
      throw new AssertionError(topic + ": " + number + " was given out before");
    }
    return number;
  }

  /** Returns the given entities in the world's order, which must hold each of them once. */
  List<Long> inRowOrder(Set<Long> entities) {
    List<Long> order = ((List<?>) next(Topic.ROW_ORDER)).stream().map(Long.class::cast).toList();
    assertWithMessage("rows").that(order.size()).isEqualTo(entities.size());
    assertWithMessage("same entities").that(new HashSet<>(order).equals(entities)).isTrue();
    return order;
  }

  private Object next(Topic topic) {
    if (!unread.get(topic).hasNext()) {
      throw new AssertionError("The world has too little of " + topic);
    }
    return unread.get(topic).next();
  }
}

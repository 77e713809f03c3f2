package dev.phalanx.gameplay.replication;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A server's entity that has a network id. All clients share it, so it is read once per update. */
final class Tracked {
  final long entity;
  final long id;

  /** How many bubbles hold it. */
  int bubbles;

  /** The bubbles, fields, signals and viewers that need its id. */
  int holders;

  /** Null until it is read, and while no bubble holds it. */
  @Nullable Values values;

  /** Those values without the types that are for its owner only, if there are such types. */
  @Nullable Values publicValues;

  /** By slot, the entities that its fields name. Null where there are none. */
  @Nullable Tracked @Nullable [] targets;

  /** By slot, the entities that its collections name. */
  @Nullable Map<Integer, List<Tracked>> listed;

  long readAt;
  long changedAt;

  /** By slot, the string or collection that was last reported as too long, until one fits. */
  @Nullable Map<Integer, Object> refused;

  Tracked(long entity, long id) {
    this.entity = entity;
    this.id = id;
  }
}

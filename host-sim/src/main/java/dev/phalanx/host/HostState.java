package dev.phalanx.host;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostKind;
import dev.phalanx.host.entity.Spawned;

/**
 * Where a host is in its life. Only the host layer writes it.
 *
 * @param serial numbers the lives of all hosts in order of creation, from 1; it is the id of the
 *     backend object. For an idle host, its place in the pool
 * @param timer seconds left of the delay, the life span or the idle time, by status
 * @param roll its one draw from the config's random stream
 * @param liveCount how many of the entities that it spawned are left
 * @param finished whether the backend has said that its effect is over
 * @param moved whether it was resolved anew in this step, so that its children must be
 * @param pooled whether it is recycled when it ends, or else destroyed
 * @param source the external entity at the root of its tree, if any
 * @param sourceLife the source's {@link Spawned#life} when first seen, 0 if it has none, and -1
 *     until then
 */
@Fragment
record HostState(
    long serial,
    HostKind kind,
    Status status,
    double timer,
    float roll,
    int liveCount,
    boolean finished,
    boolean moved,
    boolean pooled,
    Attachment attachment,
    @EntityId long source,
    long sourceLife) {
  static final long NOT_SEEN = -1;

  /** A stage of a host's life. */
  enum Status {
    /** Its delay is running. */
    WAITING,
    /** It has spawned. */
    ACTIVE,
    /** It has ended in this step, and is about to be recycled or destroyed. */
    ENDED,
    /** It has ended for the loss of its parent, and takes its whole subtree with it. */
    CUT_OFF,
    /** It is in a pool. */
    IDLE;

    boolean isRunning() {
      return this == WAITING || this == ACTIVE;
    }
  }

  /** What a host follows. */
  enum Attachment {
    EXTERNAL_ENTITY,
    WORLD_ANCHOR,
    PARENT_HOST,
    /** An entity that another host moves, such as a rider. It is resolved as that host's child. */
    CARRIED_ENTITY;

    boolean hasParentHost() {
      return this == PARENT_HOST || this == CARRIED_ENTITY;
    }
  }

  static HostState waiting(
      HostConfig config,
      Attachment attachment,
      long source,
      boolean pooled,
      long serial,
      float roll) {
    return new HostState(
        serial,
        config.kind(),
        Status.WAITING,
        config.settings().delay(),
        roll,
        0,
        false,
        false,
        pooled,
        attachment,
        source,
        NOT_SEEN);
  }
}

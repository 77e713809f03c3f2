package dev.phalanx.host.internal.state;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Renamed;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostKind;
import dev.phalanx.host.entity.Spawned;

/**
 * Where a host is in its life. Only the host layer writes it.
 *
 * @param serial numbers the lives of all hosts in order of creation, from 1; it is the id of the
 *     backend object. Once it has ended, minus its place in the pool
 * @param roll its one draw from the config's random stream
 * @param liveCount how many of the entities that it spawned are left
 * @param restless whether the entity that it follows must be looked at closely: at first, and
 *     always if the host is carried
 * @param stirred whether it is carried and has yet to be placed in this step. Its entity may tilt
 *     or go while its parent rests
 * @param eventful whether its timer has run out or its parent has gone in this step
 * @param pooled whether it is recycled when it ends, or else destroyed
 * @param source the external entity at the root of its tree, if any
 * @param sourceLife the source's {@link Spawned#life} when first seen, or else {@link #NOT_SEEN} or
 *     {@link #NOT_SPAWNED}
 */
@Fragment
@Renamed(from = "dev.phalanx.host.HostState")
public record HostState(
    long serial,
    HostKind kind,
    Status status,
    float roll,
    int liveCount,
    boolean restless,
    boolean stirred,
    boolean eventful,
    boolean pooled,
    Attachment attachment,
    @EntityId long source,
    long sourceLife) {
  public static final long NOT_SEEN = -1;
  public static final long NOT_SPAWNED = -2;

  /** A stage of a host's life. */
  public enum Status {
    /** Its delay is running. */
    WAITING,
    /** It has passed its gate in this step, and spawns unless its parent is gone. */
    SPAWNING,
    /** It has spawned. */
    ACTIVE,
    /** It has ended in this step, and is about to be recycled or destroyed. */
    ENDED,
    /** It has ended for the loss of its parent, and takes its whole subtree with it. */
    CUT_OFF,
    /** It is in a pool. */
    IDLE;

    public boolean isRunning() {
      return this == WAITING || this == SPAWNING || this == ACTIVE;
    }

    /** Returns the stage that follows when the timer runs out. */
    public Status next(boolean passesGate) {
      return switch (this) {
        case WAITING -> passesGate ? SPAWNING : ENDED;
        case ACTIVE -> ENDED;
        default -> this;
      };
    }
  }

  /** What a host follows. */
  public enum Attachment {
    EXTERNAL_ENTITY,
    WORLD_ANCHOR,
    PARENT_HOST,
    /** An entity that another host moves, such as a rider. It is resolved as that host's child. */
    CARRIED_ENTITY;

    public boolean followsEntity() {
      return this == EXTERNAL_ENTITY || this == CARRIED_ENTITY;
    }

    public boolean hasParentHost() {
      return this == PARENT_HOST || this == CARRIED_ENTITY;
    }
  }

  public static HostState waiting(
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
        roll,
        0,
        true,
        false,
        false,
        pooled,
        attachment,
        source,
        NOT_SEEN);
  }
}

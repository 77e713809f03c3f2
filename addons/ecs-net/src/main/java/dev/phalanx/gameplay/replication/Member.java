package dev.phalanx.gameplay.replication;

import org.jspecify.annotations.Nullable;

/** An entity in a bubble. */
final class Member {
  final Tracked tracked;

  /** Its place in {@link Members}, until it is gone. */
  final int row;

  /** What the client has of it, or null until it is added. */
  @Nullable Values sent;

  /** The world's time in its last turn. */
  long turnMicros;

  /** Whether there was nothing to send in that turn. */
  boolean wasAtRest;

  /** Whether the client was its owner in that turn. */
  boolean wasOwned;

  /** The latest update that found it outside. */
  long outsideAt = -1;

  boolean isGone;

  /** How many signals to it are waiting. Its removal waits for them. */
  int signals;

  Member(Tracked tracked, int row) {
    this.tracked = tracked;
    this.row = row;
  }
}

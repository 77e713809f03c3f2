package dev.phalanx.host.internal.kind;

import dev.phalanx.Reservations;
import dev.phalanx.Signals;
import dev.phalanx.host.entity.Activated;
import dev.phalanx.host.entity.Spawned;
import dev.phalanx.host.entity.SpawnedAsset;
import dev.phalanx.host.space.Transform;

/** An entity that a host is spawning, and the means to create and announce it. */
record Birth(
    SpawnedAsset asset,
    Spawned spawned,
    Transform at,
    boolean mayMove,
    Reservations reservations,
    Signals<Activated> activations) {
  private static final Activated ACTIVATED = new Activated();

  /** Lets the game's processors set the entity up. */
  void announce(long entity) {
    activations.send(entity, ACTIVATED);
  }
}

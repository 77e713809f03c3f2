package dev.phalanx.host.config;

/** What a host spawns. */
public enum HostKind {
  /** An effect: a backend object or, batched, a slot in a render batch. */
  FX,
  /** A backend object that is seen. */
  ACTOR,
  /** A backend object that is heard. */
  SOUND,
  /** A pooled entity that flies. */
  PROJECTILE,
  /** A pooled entity that is picked up. */
  LOOT,
  /** A child agent, such as a rider or a turret. */
  AGENT
}

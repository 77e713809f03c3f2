package dev.phalanx.host.config;

/** Where the things that a host spawns live, which decides how they are made and cleaned up. */
public enum Home {
  /** In the game's backend, reached through ops. */
  BACKEND,
  /** In the world, as entities that are taken from a pool and put back. */
  POOL,
  /** In the world, as entities that are created and destroyed. */
  WORLD
}

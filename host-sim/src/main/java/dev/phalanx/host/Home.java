package dev.phalanx.host;

import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.config.HostConfig;

/** Where the things that a host spawns live, which decides how they are made and cleaned up. */
enum Home {
  /** In the game's backend, reached through ops. */
  BACKEND,
  /** In the world, as entities that are taken from a pool and put back. */
  POOL,
  /** In the world, as entities that are created and destroyed. */
  WORLD;

  static Home of(HostConfig config) {
    return switch (config.kind()) {
      case FX -> ((FxConfig) config).batched() ? POOL : BACKEND;
      case ACTOR, SOUND -> BACKEND;
      case PROJECTILE, LOOT -> POOL;
      case AGENT -> WORLD;
    };
  }
}

package dev.phalanx.spi.launch;

import dev.phalanx.World;
import dev.phalanx.internal.world.WorldBuilder;
import dev.phalanx.spi.SchemaPlan;

/** Turns a generated schema into a builder of worlds. */
public final class Launcher {
  private Launcher() {}

  /** Returns a new builder for a schema. */
  public static World.Builder builder(SchemaPlan plan) {
    return new WorldBuilder(plan);
  }
}

package dev.phalanx.examples.display;

import dev.phalanx.World;

/** A running example. */
public interface Scene extends AutoCloseable {
  /** The seconds that one step covers. */
  float DELTA = 1 / 30f;

  World world();

  default void step() {
    world().tick(DELTA);
  }

  /** Draws the present state afresh. */
  Canvas draw();

  /** Reacts to a click at a place in the world. */
  default void click(float x, float y) {}

  @Override
  default void close() {
    world().close();
  }

  /** Returns how many of its actors there are. */
  default int count() {
    return world().count();
  }
}

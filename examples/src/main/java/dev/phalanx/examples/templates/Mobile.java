package dev.phalanx.examples.templates;

import dev.phalanx.Trait;

/** All that {@link Movement} needs. */
record Mobile(float speed) implements Trait {
  @Override
  public void build(Parts parts) {
    parts.add(Position.class).add(new Speed(speed));
  }
}

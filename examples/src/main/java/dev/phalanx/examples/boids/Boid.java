package dev.phalanx.examples.boids;

import dev.phalanx.Template;
import dev.phalanx.Trait;

/** All that makes an entity a boid of some species. */
record Boid(Species species) implements Trait {
  @Override
  public void build(Parts parts) {
    parts.add(Position.class).add(Velocity.class).add(Tail.class).add(species);
  }

  @Override
  public void validate(Template template) {
    if (!(species.speed() > 0)) {
      throw new IllegalArgumentException(species.name() + " need a speed above zero");
    }
  }
}

package dev.phalanx.examples.templates;

import dev.phalanx.Template;
import dev.phalanx.Trait;

/** Needs a speed from elsewhere, and a high one. */
record Charger() implements Trait {
  private static final float MIN_SPEED = 5;

  @Override
  public void build(Parts parts) {
    parts.add(Charging.class).require(Speed.class);
  }

  @Override
  public void validate(Template template) {
    Speed speed = template.get(Speed.class);
    if (speed == null || speed.value() < MIN_SPEED) {
      throw new IllegalArgumentException("a charge takes a speed of " + MIN_SPEED + " or more");
    }
  }
}

package dev.phalanx.examples.swarm;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;

/** Heats the stars that are falling inwards, which is where orbits crowd into an arm. */
@Processor
class Ignition {
  private static final float THRESHOLD = 0.05f;
  private static final float RATE = 130;

  @ForEach(parallel = true)
  void ignite(HeatRef heat, PositionView p, VelocityView v, Tick tick) {
    float radius = (float) Math.sqrt(Gravity.CORE_SQUARED + p.x() * p.x() + p.y() * p.y());
    float infall = -(p.x() * v.x() + p.y() * v.y()) / radius;
    heat.setValue(heat.value() + Math.max(0, infall - THRESHOLD) * RATE * tick.delta());
  }
}

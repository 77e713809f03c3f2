package dev.phalanx.benchmarks.phalanx.particles;

import dev.phalanx.benchmarks.phalanx.data.Health;
import dev.phalanx.benchmarks.phalanx.data.Position;
import dev.phalanx.benchmarks.phalanx.data.Velocity;
import dev.phalanx.benchmarks.phalanx.data.WorldTrial;
import dev.phalanx.benchmarks.trial.Inputs;

/** A whole tick of five processors, which replaces 1% of the entities. */
public final class ParticlesTrial extends WorldTrial {
  public ParticlesTrial(int entities) {
    super(ParticlesSchema.builder());
    for (int i = 0; i < entities; i++) {
      world.spawn(Position.start(i), Velocity.start(i), new Health(Inputs.life(i)));
    }
  }
}

package dev.phalanx.benchmarks.phalanx.inline;

import com.badlogic.gdx.math.Vector3;
import dev.phalanx.benchmarks.phalanx.data.WorldTrial;
import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Inputs;

/** A whole tick that moves every entity by its inline vectors. */
public final class InlineTrial extends WorldTrial {
  private final long[] handles;

  public InlineTrial(int entities) {
    super(InlinedSchema.builder());
    handles = new long[entities];
    Inlined.Place place = new Inlined.Place();
    Inlined.Pace pace = new Inlined.Pace();
    for (int i = 0; i < entities; i++) {
      place.at.set(1, 2, 3).scl(Inputs.position(i));
      pace.by.set(1, 2, 3).scl(Inputs.velocity(i));
      handles[i] = world.spawn(place, pace);
    }
  }

  @Override
  public long digest() {
    long digest = 0;
    for (long entity : handles) {
      Vector3 p = world.get(entity, Inlined.Place.class).at;
      Vector3 v = world.get(entity, Inlined.Pace.class).by;
      digest += Digest.of(p.x, p.y, p.z, v.x, v.y, v.z, 0);
    }
    return digest;
  }
}

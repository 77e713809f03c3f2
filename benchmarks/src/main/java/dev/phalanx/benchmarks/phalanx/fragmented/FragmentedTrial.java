package dev.phalanx.benchmarks.phalanx.fragmented;

import dev.phalanx.benchmarks.phalanx.data.Health;
import dev.phalanx.benchmarks.phalanx.data.LivingQuery;
import dev.phalanx.benchmarks.phalanx.data.WorldTrial;
import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Inputs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A whole tick that doubles one float, in 26 archetypes. */
public final class FragmentedTrial extends WorldTrial {
  private static final List<Class<?>> MARKS =
      List.of(
          Fragmented.A.class,
          Fragmented.B.class,
          Fragmented.C.class,
          Fragmented.D.class,
          Fragmented.E.class);

  public FragmentedTrial(int entities) {
    super(FragmentedSchema.builder());
    for (int i = 0; i < entities; i++) {
      List<Object> parts = new ArrayList<>(Inputs.marks(i, MARKS));
      parts.add(new Health(Inputs.position(i)));
      world.spawn(parts.toArray());
    }
  }

  @Override
  public long digest() {
    return Arrays.stream(LivingQuery.of(world).entities())
        .map(entity -> Digest.of(health(entity)))
        .sum();
  }
}

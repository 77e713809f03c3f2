package dev.phalanx.gameplay.spawn;

import dev.phalanx.SpawnInitializer;
import java.util.Random;

/** Writes a spot into whatever fragments the game keeps places in. */
@FunctionalInterface
public interface Placer {
  /**
   * Sets an entity up before observers see it, under the rules of a {@link SpawnInitializer}.
   *
   * @param random seeded by the spawner, for whatever else varies, such as a heading
   */
  void place(long entity, Spot spot, Random random);
}

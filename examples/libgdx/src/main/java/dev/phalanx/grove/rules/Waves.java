package dev.phalanx.grove.rules;

import dev.phalanx.Commands;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.grove.data.Field;
import dev.phalanx.grove.data.Look;
import dev.phalanx.grove.data.Picture;
import dev.phalanx.grove.data.Slime;
import dev.phalanx.grove.data.Solid;
import dev.phalanx.grove.data.Sprite;
import dev.phalanx.grove.data.WaveRef;
import dev.phalanx.host.Stages;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Transform;
import java.util.SplittableRandom;

/** Sends a larger wave whenever the last slime is gone. */
@Processor(group = Stages.Sense.class)
final class Waves {
  @Query(all = Slime.class)
  interface Slimes {}

  @ForEach
  void send(WaveRef wave, Waves_SlimesQuery slimes, Commands commands) {
    if (slimes.count() > 0) {
      return;
    }
    wave.setNumber(wave.number() + 1);
    // Seeded from the world, so there is no state for a snapshot to miss.
    SplittableRandom random = new SplittableRandom(wave.number());
    for (int i = 0; i < 6 + 6 * wave.number(); i++) {
      commands.spawn(
          pastAnEdge(random),
          Motion.NONE,
          new Slime(2, 3 * wave.number() + random.nextInt(20, 36)),
          new Solid(7),
          new Look(Picture.SLIME),
          Sprite.class);
    }
  }

  private static Transform pastAnEdge(SplittableRandom random) {
    float along = random.nextFloat();
    float out = random.nextFloat(12, 50);
    return switch (random.nextInt(4)) {
      case 0 -> Transform.at(-out, along * Field.HEIGHT, 0);
      case 1 -> Transform.at(Field.WIDTH + out, along * Field.HEIGHT, 0);
      case 2 -> Transform.at(along * Field.WIDTH, -out, 0);
      default -> Transform.at(along * Field.WIDTH, Field.HEIGHT + out, 0);
    };
  }
}

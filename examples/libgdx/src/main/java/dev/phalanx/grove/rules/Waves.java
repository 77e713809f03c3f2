package dev.phalanx.grove.rules;

import dev.phalanx.Commands;
import dev.phalanx.Template;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.grove.data.Carrier;
import dev.phalanx.grove.data.Field;
import dev.phalanx.grove.data.Item;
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

/** Looks once a second whether the last slime is gone, and then sends a larger wave. */
@Processor(group = Stages.Sense.class, every = 1)
final class Waves {
  private static final Template SLIME =
      Template.builder()
          .with(Slime.class)
          .with(Transform.IDENTITY)
          .with(Motion.NONE)
          .with(new Solid(7))
          .with(new Look(Picture.SLIME))
          .with(Sprite.class)
          .build();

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
      Transform at = pastAnEdge(random);
      Slime slime = new Slime();
      slime.speed = 3 * wave.number() + random.nextInt(20, 36);
      int luck = random.nextInt(12);
      commands.spawn(
          SLIME,
          (entity, world) -> {
            world.set(entity, at);
            world.set(entity, slime);
            if (luck < 3) {
              world.add(entity, new Carrier(luck == 0 ? Item.SCROLL : Item.POTION));
            }
          });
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

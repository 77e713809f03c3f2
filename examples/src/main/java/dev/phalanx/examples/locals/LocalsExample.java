package dev.phalanx.examples.locals;

import dev.phalanx.Template;
import dev.phalanx.World;

/** Ten thousand travellers ask for a route at once, and are served over three ticks. */
public final class LocalsExample {
  private LocalsExample() {}

  public static void main(String[] args) {
    try (World world = TownSchema.builder().build()) {
      Template template = Template.builder().with(Traveller.class).with(Route.class).build();
      long[] travellers =
          world.spawnMany(
              template, 10_000, (entity, index) -> world.set(entity, new Traveller(index / 100)));

      for (int tick = 0; tick < 3; tick++) {
        world.tick(1);
        System.out.println("  the last traveller has " + world.get(travellers[9_999], Route.class));
      }
    }
  }
}

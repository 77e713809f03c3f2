package dev.phalanx.examples.templates;

import dev.phalanx.Template;
import dev.phalanx.World;

/** A rider is a soldier with a faster {@link Mobile} trait and a charge. */
public final class TemplatesExample {
  private TemplatesExample() {}

  public static void main(String[] args) {
    Template soldier = Template.builder().with(Health.class).trait(new Mobile(2)).build();
    Template rider =
        Template.builder().parent(soldier).trait(new Mobile(8)).trait(new Charger()).build();

    try (World world = BarracksSchema.builder().build()) {
      long[] line =
          world.spawnMany(
              soldier, 3, (entity, index) -> world.set(entity, new Position(index * 10f)));
      long captain = world.spawn(rider, new Position(100));
      world.tick(1);

      System.out.println("last soldier: " + world.get(line[2], Position.class));
      System.out.println(
          "captain: "
              + world.get(captain, Position.class)
              + ", health "
              + world.get(captain, Health.class).points);
      System.out.println(world.count(Charging.class) + " of " + world.count() + " can charge");
    }

    try {
      Template.builder().parent(soldier).trait(new Charger()).build();
    } catch (IllegalStateException refused) {
      System.out.println(refused.getMessage());
    }
  }
}

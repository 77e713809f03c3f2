package dev.phalanx.examples.queries;

import dev.phalanx.World;

/** Towers fire at the nearest raider that they can see. */
public final class QueriesExample {
  private QueriesExample() {}

  public static void main(String[] args) {
    try (World world = SiegeSchema.builder().build()) {
      world.spawn(new Position(0, 0), Tower.class);
      world.spawn(new Position(2, 0), Tower.class);
      long scout = world.spawn(new Position(1, 1), new Health(50), Hidden.class);
      long knight = world.spawn(new Position(3, 4), new Health(50));
      TargetsQuery targets = TargetsQuery.of(world);

      world.tick(1);
      report(world, targets, scout, knight);

      world.remove(scout, Hidden.class);
      world.tick(1);
      report(world, targets, scout, knight);

      world.destroyAll(targets);
      System.out.println(
          "after destroyAll: "
              + world.count(Health.class)
              + " raiders, "
              + world.count(Tower.class)
              + " towers");
    }
  }

  private static void report(World world, TargetsQuery targets, long scout, long knight) {
    HealthLookup health = HealthLookup.of(world);
    System.out.println(
        targets.count()
            + " in sight: scout "
            + health.points(scout)
            + ", knight "
            + health.points(knight));
  }
}

package dev.phalanx.examples.hierarchy;

import dev.phalanx.OnParentGone;
import dev.phalanx.World;

/** A barrel on a turret on a ship. When the ship sinks, only the sailor is left. */
public final class HierarchyExample {
  private HierarchyExample() {}

  public static void main(String[] args) {
    try (World world = HarbourSchema.builder().build()) {
      // The order of spawning does not matter.
      long barrel = spawn(world, "barrel", 1);
      long ship = spawn(world, "ship", 100);
      long turret = spawn(world, "turret", 10);
      long sailor = spawn(world, "sailor", -5);
      world.setParent(barrel, turret);
      world.setParent(turret, ship);
      world.setParent(sailor, ship, OnParentGone.DETACH);
      tick(world, "all are new");
      tick(world, "nothing moves");

      world.set(turret, new Offset(20));
      tick(world, "the turret slides");

      world.set(ship, new Offset(200));
      tick(world, "the ship sails");

      world.destroy(ship);
      tick(world, "the ship sinks");
      System.out.println("barrel alive: " + world.isAlive(barrel));
    }
  }

  private static long spawn(World world, String name, float offset) {
    return world.spawn(new Name(name), new Offset(offset), Position.class);
  }

  private static void tick(World world, String news) {
    System.out.println(news);
    world.tick(1);
  }
}

package dev.phalanx.examples.hierarchy;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.World;

/** A barrel on a turret on a ship. When the ship sinks, only the sailor is left. */
public final class HierarchyExample {
  private HierarchyExample() {}

  public static void main(String[] args) {
    try (World world = HarbourSchema.builder().build()) {
      // The order of spawning does not matter.
      long barrel = world.spawn(new Offset(1), Position.class);
      long ship = world.spawn(new Offset(100), Position.class);
      long turret = world.spawn(new Offset(10), Position.class, ChildOf.parent(ship));
      long sailor =
          world.spawn(new Offset(-5), Position.class, ChildOf.parent(ship, OnParentGone.DETACH));
      world.setParent(barrel, turret);

      world.tick(1);
      System.out.println("barrel: " + world.get(barrel, Position.class));

      world.set(ship, new Offset(200));
      world.tick(1);
      System.out.println("barrel: " + world.get(barrel, Position.class));
      System.out.println("sailor: " + world.get(sailor, Position.class));
      System.out.println("the ship has " + world.children(ship).length + " children");

      world.destroy(ship);
      System.out.println("barrel alive: " + world.isAlive(barrel));
      System.out.println(
          "sailor alive: "
              + world.isAlive(sailor)
              + ", parent "
              + Entities.toString(world.parent(sailor)));
    }
  }
}

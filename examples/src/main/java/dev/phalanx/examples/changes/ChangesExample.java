package dev.phalanx.examples.changes;

import dev.phalanx.World;

/** An entity has a sprite while it is out of doors, and the sprite moves only when it does. */
public final class ChangesExample {
  private ChangesExample() {}

  public static void main(String[] args) {
    try (World world = VillageSchema.builder().build()) {
      System.out.println("spawn");
      long cart = world.spawn(new Appearance("cart"), new Position(0), new Velocity(3));
      // Movement writes the mule's position too, but leaves it as it was.
      long mule = world.spawn(new Appearance("mule"), new Position(50), new Velocity(0));

      System.out.println("first tick");
      world.tick(1);
      System.out.println("second tick");
      world.tick(1);

      System.out.println("the cart goes in and the mule is moved");
      world.add(cart, Indoors.class);
      world.set(mule, new Position(60));
      world.tick(1);

      System.out.println("the cart comes out and the mule is gone");
      world.remove(cart, Indoors.class);
      world.destroy(mule);
      world.tick(1);
    }
  }
}

package dev.phalanx.examples.changes;

import dev.phalanx.World;

/** The cart's sprite moves every tick; the well's only when the well does. */
public final class ChangesExample {
  private ChangesExample() {}

  public static void main(String[] args) {
    try (World world = VillageSchema.builder().build()) {
      System.out.println("spawn");
      long well = world.spawn(new Appearance("well"), new Position(50));
      long cart = world.spawn(new Appearance("cart"), new Position(0), new Velocity(3));

      System.out.println("first tick");
      world.tick(1);
      System.out.println("second tick");
      world.tick(1);

      System.out.println("the cart goes and the well is moved");
      world.destroy(cart);
      world.set(well, new Position(60));
      world.tick(1);
    }
  }
}

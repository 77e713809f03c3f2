package dev.phalanx.examples.sparse;

import dev.phalanx.World;

/** Selected soldiers march and hasted ones dash. All stay in one chunk, in the same order. */
public final class SparseExample {
  private SparseExample() {}

  public static void main(String[] args) {
    try (World world = ArmySchema.builder().build()) {
      long first = world.spawn(new Position(10), Selected.class);
      long second = world.spawn(new Position(20));
      world.spawn(new Position(30), Selected.class);
      world.tick(1);

      world.remove(first, Selected.class);
      world.add(second, Selected.class);
      world.add(first, new Haste(2));
      for (int tick = 0; tick < 3; tick++) {
        world.tick(1);
      }
      System.out.println(
          world.count(Selected.class) + " selected, " + world.count(Haste.class) + " hasted");
    }
  }
}

package dev.phalanx.examples.shared;

import dev.phalanx.World;

/** Bees gather at their breed's rate and fill their own hive. */
public final class SharedExample {
  private SharedExample() {}

  public static void main(String[] args) {
    try (World world = MeadowSchema.builder().build()) {
      Hive north = new Hive();
      Hive south = new Hive();
      world.spawn(Load.class, new Breed(1), north);
      world.spawn(Load.class, new Breed(1), north);
      long rover = world.spawn(Load.class, new Breed(5), north);
      world.spawn(Load.class, new Breed(1), south);

      world.tick(1);
      System.out.println("north " + north.honey + ", south " + south.honey);

      // Another shared value moves this bee to another chunk, and changes no other bee.
      world.set(rover, south);
      world.tick(1);
      System.out.println("north " + north.honey + ", south " + south.honey);
    }
  }
}

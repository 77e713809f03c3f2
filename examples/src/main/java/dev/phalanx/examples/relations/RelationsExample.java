package dev.phalanx.examples.relations;

import dev.phalanx.World;

/** It takes two wolves to bring down the elk, and nothing has to tell them that it is gone. */
public final class RelationsExample {
  private RelationsExample() {}

  public static void main(String[] args) {
    try (World world = WildsSchema.builder().build()) {
      long elk = world.spawn(new Name("elk"), new Species(2), Hidden.class);
      world.spawn(new Flea(elk));
      world.spawn(new Name("Akela"), new Hunt(elk), new Grudge(elk));
      world.spawn(new Name("Raksha"));
      tick(world, "the elk hides");

      world.remove(elk, Hidden.class);
      tick(world, "the elk comes out");

      world.add(NameIndex.of(world).firstWithText("Raksha"), new Hunt(elk));
      NameLookup names = NameLookup.of(world);
      HuntIndex.of(world)
          .forEachWithPrey(elk, wolf -> System.out.println(names.text(wolf) + " hunts the elk"));
      tick(world, "the pack closes in");

      tick(world, "fleas left: " + world.count(Flea.class));
    }
  }

  private static void tick(World world, String news) {
    System.out.println(news);
    world.tick(1);
  }
}

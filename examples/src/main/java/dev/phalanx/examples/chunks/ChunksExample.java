package dev.phalanx.examples.chunks;

import dev.phalanx.Template;
import dev.phalanx.World;

/** Searches a row of trees, testing only the chunks whose bounds overlap the search. */
public final class ChunksExample {
  private ChunksExample() {}

  public static void main(String[] args) {
    try (World world = ForestSchema.builder().build()) {
      Template tree = Template.builder().with(Position.class).with(Bounds.class).build();
      world.spawnMany(
          tree, 100_000, (entity, index) -> world.set(entity, new Position((float) index)));

      search(world, 500, 509);
      search(world, 4_000, 4_199);
      search(world, -20, -10);
    }
  }

  private static void search(World world, int from, int to) {
    Search search = world.subsystem(Search.class);
    search.begin((float) from, (float) to);
    world.tick(1);
    System.out.println(
        from
            + " to "
            + to
            + ": found "
            + search.found
            + ", tested "
            + search.tested
            + " of "
            + world.count());
  }
}

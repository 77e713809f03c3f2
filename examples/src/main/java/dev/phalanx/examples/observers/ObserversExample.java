package dev.phalanx.examples.observers;

import dev.phalanx.Template;
import dev.phalanx.World;

/** The scales follow every way in which a weight can come or go. */
public final class ObserversExample {
  private ObserversExample() {}

  public static void main(String[] args) {
    try (World world = WarehouseSchema.builder().build()) {
      Scales scales = world.subsystem(Scales.class);

      long crate = world.spawn(new Weight(30), new Crate(25));
      System.out.println("a crate: " + scales.kilos + " kg");

      long[] sacks = world.spawnMany(Template.builder().with(new Weight(10)).build(), 4);
      System.out.println("and four sacks: " + scales.kilos + " kg");

      world.destroy(crate);
      System.out.println("the crate unpacked: " + scales.kilos + " kg");

      world.commands().remove(sacks[0], Weight.class);
      world.flush();
      System.out.println("one sack lifted: " + scales.kilos + " kg");
    }
  }
}

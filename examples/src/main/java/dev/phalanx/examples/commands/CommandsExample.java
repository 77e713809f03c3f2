package dev.phalanx.examples.commands;

import dev.phalanx.Entities;
import dev.phalanx.World;

/** A silo fires its next missile when the last one has burnt out. */
public final class CommandsExample {
  private CommandsExample() {}

  public static void main(String[] args) {
    try (World world = RangeSchema.builder().build()) {
      long silo = world.spawn(new Silo(2, Entities.NONE));
      for (int tick = 1; tick <= 7; tick++) {
        world.tick(1);
        Silo state = world.get(silo, Silo.class);
        System.out.println(
            "tick "
                + tick
                + ": stock "
                + state.stock()
                + (state.missile() != Entities.NONE ? ", missile in flight" : "")
                + (world.has(silo, Spent.class) ? ", spent" : ""));
      }

      // A command that comes too late is counted, and is no error.
      world.commands().destroy(silo);
      world.commands().remove(silo, Spent.class);
      world.flush();
      System.out.println("dropped commands: " + world.droppedCommands());
    }
  }
}

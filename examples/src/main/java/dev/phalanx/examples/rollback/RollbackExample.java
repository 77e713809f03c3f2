package dev.phalanx.examples.rollback;

import dev.phalanx.Snapshot;
import dev.phalanx.World;
import java.util.List;

/** A client guesses the inputs of 8 ticks, learns the real ones, and catches up with the server. */
public final class RollbackExample {
  private static final List<Integer> CONFIRMED = List.of(1, 1);
  private static final List<Integer> GUESSED = List.of(1, 1, 1, 1, 1, 1, 1, 1);
  private static final List<Integer> REAL = List.of(1, 1, 0, 0, -1, -1, 0, 0);

  private RollbackExample() {}

  public static void main(String[] args) {
    try (World server = RaceSchema.builder().build();
        World client = RaceSchema.builder().build()) {
      server.spawn(Car.class);
      play(server, CONFIRMED);
      play(server, REAL);

      long car = client.spawn(Car.class);
      play(client, CONFIRMED);
      Snapshot lastConfirmed = client.snapshot();
      play(client, GUESSED);
      report("guessed", client, car, server);

      // The car is older than the snapshot, so its handle stays good.
      client.restore(lastConfirmed);
      report("rewound", client, car, server);
      play(client, REAL);
      report("replayed", client, car, server);
    }
  }

  private static void play(World world, List<Integer> inputs) {
    for (int push : inputs) {
      world.subsystem(Pedal.class).push = push;
      world.tick(1);
    }
  }

  private static void report(String step, World client, long car, World server) {
    System.out.println(
        step
            + " to tick "
            + client.clock().index()
            + ": "
            + client.get(car, Car.class)
            + ", same hash as the server: "
            + (client.hash() == server.hash()));
  }
}

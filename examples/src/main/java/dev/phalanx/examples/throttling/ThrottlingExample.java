package dev.phalanx.examples.throttling;

import dev.phalanx.Signals;
import dev.phalanx.World;

/** Thirty knocks in five seconds get three barks. */
public final class ThrottlingExample {
  private ThrottlingExample() {}

  public static void main(String[] args) {
    try (World world = YardSchema.builder().build()) {
      long dog = world.spawn(Patience.class);
      world.subscribe(
          Bark.class, (entity, bark) -> System.out.println(world.clock().time() + " s: " + bark));

      Signals<Knock> door = world.signals(Knock.class);
      for (int tick = 0; tick < 10; tick++) {
        for (int knock = 0; knock < 3; knock++) {
          door.send(dog, new Knock());
        }
        world.tick(0.5f);
      }
    }
  }
}

package dev.phalanx.examples.signals;

import dev.phalanx.Signals;
import dev.phalanx.World;
import java.util.List;
import java.util.Map;

/** A siren scares those nearby, and a second one prolongs the panic. */
public final class SignalsExample {
  private SignalsExample() {}

  public static void main(String[] args) {
    try (World world = PlazaSchema.builder().build()) {
      Mood calm = new Mood(State.STROLLING, 0);
      long ann = world.spawn(new Position(0), calm);
      long bob = world.spawn(new Position(8), calm);
      long cat = world.spawn(new Position(50), calm);
      Map<Long, String> names = Map.of(ann, "Ann", bob, "Bob", cat, "Cat");
      world.subscribe(
          StateChanged.class,
          (entity, change) ->
              System.out.println(
                  "tick "
                      + world.clock().index()
                      + ": "
                      + names.get(entity)
                      + " is "
                      + change.state()));

      Signals<Siren> sirens = world.signals(Siren.class);
      sirens.broadcast(new Siren(0, 10));
      world.tick(1);
      // Bob has run out of range by now.
      sirens.broadcast(new Siren(0, 10));
      for (int i = 0; i < 4; i++) {
        world.tick(1);
      }

      for (long entity : List.of(ann, bob, cat)) {
        System.out.println(names.get(entity) + " is at " + world.get(entity, Position.class).x());
      }
    }
  }
}

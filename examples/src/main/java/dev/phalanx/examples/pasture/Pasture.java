package dev.phalanx.examples.pasture;

import dev.phalanx.World;
import dev.phalanx.annotations.Schema;
import java.util.List;

/** The one schema of both sides. The world's mode picks the processors that run. */
@Schema
interface Pasture {
  /** Clients get neither a sheep's {@link Fright} nor the processor that needs it. */
  List<Class<?>> REPLICATED = List.of(Position.class, Fleece.class, GoTo.class, Whistle.class);

  float SIGHT = 40;

  /** Clients get positions as multiples of this. */
  float STEP = 1 / 64f;

  int TICKS_PER_SECOND = 60;
  int DEFAULT_PORT = 7777;

  /** Takes one step, and then waits for about the length of one. */
  static void tick(World world) throws InterruptedException {
    world.tick(1f / TICKS_PER_SECOND);
    Thread.sleep(1000 / TICKS_PER_SECOND);
  }
}

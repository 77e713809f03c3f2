package dev.phalanx.zones.cluster;

import dev.phalanx.zones.crowd.Border;
import dev.phalanx.zones.crowd.Side;
import org.apache.pekko.actor.typed.ActorRef;

/** What a zone is told. Any of it may be lost, late or repeated. */
sealed interface ToZone extends Wire {
  /** Run the leg that starts at this checkpoint. */
  record Advance(long from, ActorRef<Conductor.Command> conductor) implements ToZone {}

  /** The border that the neighbour on this side had after this tick. */
  record Deliver(Side side, long tick, Border border) implements ToZone {}

  /** The neighbour on this side lacks our borders from this tick on. */
  record Resend(Side side, long tick) implements ToZone {}

  /** From the zone's own timer. */
  record Retry() implements ToZone {}
}

package dev.phalanx.zones.cluster;

import dev.phalanx.zones.cluster.ToZone.Advance;
import dev.phalanx.zones.cluster.ToZone.Deliver;
import dev.phalanx.zones.cluster.ToZone.Resend;
import dev.phalanx.zones.cluster.ToZone.Retry;
import java.io.IOException;
import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.Behavior;
import org.apache.pekko.actor.typed.PostStop;
import org.apache.pekko.actor.typed.javadsl.Behaviors;
import org.jspecify.annotations.Nullable;

/**
 * The sharded actor around a zone. Pekko may stop it at any time, and start a blank one elsewhere.
 */
final class ZoneActor {
  private final Lockstep lockstep;
  private @Nullable ActorRef<Conductor.Command> awaitingReport;

  private ZoneActor(Node node, int zone) {
    lockstep = new Lockstep(zone, node.address(), node.plan, node.folder, node::tellZone);
  }

  static Behavior<ToZone> create(Node node, int zone) {
    return Behaviors.withTimers(
        timers -> {
          timers.startTimerWithFixedDelay(new Retry(), Node.RETRY_INTERVAL);
          ZoneActor actor = new ZoneActor(node, zone);
          return Behaviors.receive(ToZone.class)
              .onAnyMessage(message -> node.orFail(() -> actor.receive(message)))
              .onSignal(PostStop.class, signal -> node.orFail(actor.lockstep::close))
              .build();
        });
  }

  private void receive(ToZone message) throws IOException {
    if (message instanceof Advance order) {
      awaitingReport = order.conductor();
      lockstep.advance(order.from());
    } else if (message instanceof Deliver delivery) {
      lockstep.deliver(delivery);
    } else if (message instanceof Resend request) {
      lockstep.resend(request);
    } else {
      lockstep.askForMissingBorders();
    }
    if (awaitingReport != null && lockstep.report().isPresent()) {
      awaitingReport.tell(new Conductor.Saved(lockstep.report().get()));
      awaitingReport = null;
    }
  }
}

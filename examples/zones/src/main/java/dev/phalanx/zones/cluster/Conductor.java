package dev.phalanx.zones.cluster;

import dev.phalanx.zones.folder.Checkpoint;
import dev.phalanx.zones.folder.ZoneReport;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.Behavior;
import org.apache.pekko.actor.typed.javadsl.Behaviors;

/**
 * The cluster's singleton, which orders each leg and commits its checkpoint. A successor needs
 * nothing from it but the folder.
 */
final class Conductor {
  sealed interface Command extends Wire {}

  record Saved(ZoneReport report) implements Command {}

  private record Repeat() implements Command {}

  private final Node node;
  private final ActorRef<Command> self;
  private final int nodesToStart;
  private final Map<Integer, ZoneReport> reports = new TreeMap<>();
  private Checkpoint last = Checkpoint.START;
  private boolean started;
  private long legStartNanos;

  private Conductor(Node node, ActorRef<Command> self, int nodesToStart) {
    this.node = node;
    this.self = self;
    this.nodesToStart = nodesToStart;
  }

  static Behavior<Command> create(Node node, int nodesToStart) {
    return Behaviors.setup(
        context ->
            Behaviors.withTimers(
                timers -> {
                  timers.startTimerWithFixedDelay(new Repeat(), Node.RETRY_INTERVAL);
                  Conductor conductor = new Conductor(node, context.getSelf(), nodesToStart);
                  return Behaviors.receive(Command.class)
                      .onMessage(Repeat.class, repeat -> node.orFail(conductor::repeat))
                      .onMessage(Saved.class, saved -> node.orFail(() -> conductor.note(saved)))
                      .build();
                }));
  }

  private void repeat() throws IOException {
    if (!started) {
      if (node.membersUp() < nodesToStart) {
        return;
      }
      started = true;
      legStartNanos = System.nanoTime();
    }
    // Read each time, since a predecessor that was only cut off may still commit.
    Checkpoint committed = node.folder.latest();
    if (committed.tick() > last.tick()) {
      last = committed;
      reports.clear();
    }
    orderLeg();
  }

  /** Those that have reported are told too: one may have moved since, and its borders be missed. */
  private void orderLeg() {
    if (last.tick() < node.plan.ticks()) {
      for (int zone = 0; zone < node.plan.zones(); zone++) {
        node.tellZone(zone, new ToZone.Advance(last.tick(), self));
      }
    }
  }

  private void note(Saved saved) throws IOException {
    long tick = saved.report().tick();
    if (tick > last.tick() && tick == node.plan.checkpointAfter(last.tick())) {
      reports.put(saved.report().zone(), saved.report());
    }
    if (reports.size() == node.plan.zones()) {
      long now = System.nanoTime();
      long previous = last.tick();
      last = last.next(List.copyOf(reports.values()), (now - legStartNanos) / 1e9);
      legStartNanos = now;
      reports.clear();
      node.folder.commit(last);
      orderLeg();
      // The previous one stays, in case a power cut undoes the commit's rename.
      node.folder.pruneBefore(previous);
    }
  }
}

package dev.phalanx.host.internal.step;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.host.config.HostSettings;
import dev.phalanx.host.entity.SpawnedIndex;
import dev.phalanx.host.internal.kind.EntityStock;
import dev.phalanx.host.internal.kind.Kinds;
import dev.phalanx.host.internal.state.Child;
import dev.phalanx.host.internal.state.FollowsEntity;
import dev.phalanx.host.internal.state.HostState.Attachment;
import dev.phalanx.host.internal.state.HostState.Status;
import dev.phalanx.host.internal.state.HostStateLookup;
import dev.phalanx.host.internal.state.HostTimer;
import dev.phalanx.host.internal.state.HostTimerLookup;

/** Moves hosts on to the next stage of their lives, as {@link Decisions} says. */
public record Transitions(
    HostStateLookup.Writable hosts,
    HostTimerLookup.Writable timers,
    SpawnedIndex spawnedByHost,
    EntityStock stock) {
  /** Starts a host's life span. */
  public void begin(Decisions.Entry entry) {
    long host = entry.host();
    HostSettings settings = entry.config().settings();
    double seconds = settings.lifeSpan() < 0 ? Double.POSITIVE_INFINITY : settings.lifeSpan();
    if (!Kinds.livesInBackend(entry.config())) {
      hosts.setLiveCount(host, settings.quantity());
      seconds = settings.quantity() == 0 ? 0 : seconds;
    }
    hosts.setEventful(host, false);
    enter(host, Status.ACTIVE, seconds);
  }

  /** Makes a host an anchor where it is. */
  public void detach(long host) {
    Commands commands = stock.commands();
    Attachment attachment = hosts.attachment(host);
    if (attachment.hasParentHost()) {
      commands.setParent(host, Entities.NONE);
      commands.remove(host, Child.class);
    }
    if (attachment.followsEntity()) {
      commands.remove(host, FollowsEntity.class);
    }
    hosts.setAttachment(host, Attachment.WORLD_ANCHOR);
    hosts.setEventful(host, false);
  }

  /** Puts a host that has ended into its pool, or destroys it. */
  public void recycle(Decisions.Entry entry) {
    long host = entry.host();
    detach(host);
    hosts.setSerial(host, -stock.poolOrder().getAsLong());
    if (hosts.liveCount(host) != 0) {
      EntityStock.release(host, spawnedByHost, stock.spawned());
      hosts.setLiveCount(host, 0);
    }
    if (hosts.pooled(host)) {
      enter(host, Status.IDLE, stock.catalog().idleSeconds());
      stock.pools().put(entry.config(), host);
    } else {
      stock.commands().destroy(host);
    }
  }

  private void enter(long host, Status status, double seconds) {
    hosts.setStatus(host, status);
    timers.set(host, new HostTimer(seconds, stock.clock().dueLater(seconds)));
  }
}

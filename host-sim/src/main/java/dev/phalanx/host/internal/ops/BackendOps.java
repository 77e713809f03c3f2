package dev.phalanx.host.internal.ops;

import static java.util.stream.Collectors.toList;

import dev.phalanx.Lifecycle;
import dev.phalanx.World;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.config.HostKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The ops on their way from the simulation to the backend, in a queue per kind. */
@Subsystem
@Concurrent
@Transient
public final class BackendOps implements Lifecycle {
  /** The kinds that have backend objects, in the order in which their queues are drained. */
  public static final List<HostKind> KINDS = List.of(HostKind.FX, HostKind.ACTOR, HostKind.SOUND);

  private final BackendIds ids = new BackendIds();
  private final List<KindChannel> channels =
      KINDS.stream().map(kind -> new KindChannel(kind, ids)).collect(toList());
  private final OpQueue unheard = new OpQueue();
  private boolean needsRefresh;
  private boolean isMuted;

  BackendOps() {}

  /** Returns the queue of one of {@link #KINDS}. */
  public OpQueue queue(HostKind kind) {
    return isMuted ? unheard : channels.get(KINDS.indexOf(kind)).queue;
  }

  /** Returns whether a step's spawns and moves would reach the backend. */
  public boolean takesOps() {
    return !needsRefresh && !isMuted;
  }

  /** Drops all further ops, for a replay. Those that wait are kept. */
  public void mute() {
    isMuted = true;
    needsRefresh = false;
    if (ids.areSerials()) {
      ids.partFromSerials();
      channels.forEach(KindChannel::holdIds);
    }
  }

  public boolean isMuted() {
    return isMuted;
  }

  public void unmute() {
    isMuted = false;
    unheard.clear();
  }

  /** Returns the id by which the backend knows a serial's object. No op may be waiting. */
  public long idOf(long serial) {
    long id = serial;
    for (int i = 0; !ids.areSerials() && i < channels.size(); i++) {
      id = channels.get(i).idOf(serial, id);
    }
    return id;
  }

  /** Returns whether the backend has yet to get the objects of a restored world. */
  public boolean needsRefresh() {
    return needsRefresh;
  }

  /** Notes that their spawn ops are queued. */
  public void markRefreshed() {
    needsRefresh = false;
  }

  /** Delivers all waiting ops. */
  public void drain(HostBackend backend) {
    drainInOrder(channel -> channel.drain(backend));
  }

  /**
   * Delivers all waiting ops and despawns everything. It goes on past failures, and then throws the
   * first.
   */
  public void despawnEverything(HostBackend backend) {
    List<RuntimeException> failures = new ArrayList<>();
    channels.forEach(KindChannel::reset);
    drainInOrder(channel -> channel.drainPastFailures(backend, failures));
    if (!failures.isEmpty()) {
      throw new IllegalStateException(
          failures.size() + " ops were lost at close. The first: " + failures.get(0).getMessage(),
          failures.get(0));
    }
  }

  @Override
  public void afterRestore(World world) {
    if (!world.isRollingBack()) {
      unmute();
      channels.forEach(KindChannel::reset);
      needsRefresh = true;
    }
  }

  // A restored world gives out ids again, maybe for another kind, so no kind gets past a reset
  // until all have.
  private void drainInOrder(Consumer<KindChannel> drain) {
    int most = 0;
    for (KindChannel channel : channels) {
      most = Math.max(most, channel.resets());
    }
    for (int waiting = most; waiting >= 0; waiting--) {
      for (KindChannel channel : channels) {
        if (channel.resets() == waiting) {
          drain.accept(channel);
        }
      }
    }
  }
}

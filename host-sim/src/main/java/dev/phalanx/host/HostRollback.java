package dev.phalanx.host;

import dev.phalanx.Disabled;
import dev.phalanx.Lifecycle;
import dev.phalanx.World;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.host.config.ActorConfig;
import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.SoundConfig;
import dev.phalanx.host.internal.frame.FrameOutput;
import dev.phalanx.host.internal.frame.Shown;
import dev.phalanx.host.internal.frame.ShownView;
import dev.phalanx.host.internal.kind.Kinds;
import dev.phalanx.host.internal.ops.BackendOps;
import dev.phalanx.host.internal.ops.OpQueue;
import dev.phalanx.host.internal.rollback.Pairing;
import dev.phalanx.host.internal.rollback.Pairing.Pair;
import dev.phalanx.host.internal.rollback.Thing;
import dev.phalanx.host.internal.state.HostPoseView;
import dev.phalanx.host.internal.state.HostState;
import dev.phalanx.host.internal.state.HostStateView;
import dev.phalanx.host.internal.state.HostTimerView;
import dev.phalanx.host.internal.state.SpawnedAtView;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps a replay from the backend, and then gives it only the difference that the replay made. */
@Subsystem
@Transient
final class HostRollback implements Lifecycle {
  // What the backend has once its queues are drained. Null outside a rollback.
  private @Nullable List<Thing> abandoned;
  private long lastOldSerial;

  @Query(any = {FxConfig.class, ActorConfig.class, SoundConfig.class, Disabled.class})
  interface Showing {
    HostStateView state();

    HostPoseView pose();

    HostTimerView timer();

    @IfPresent
    @Nullable SpawnedAtView spawnedAt();

    @IfPresent
    @Nullable ShownView shown();

    @IfPresent
    @Nullable FxConfig fx();

    @IfPresent
    @Nullable ActorConfig actor();

    @IfPresent
    @Nullable SoundConfig sound();
  }

  @Override
  public void beforeRestore(World world) {
    if (!world.isRollingBack()) {
      abandoned = null;
    } else if (abandoned == null) {
      BackendOps ops = world.subsystem(BackendOps.class);
      abandoned = ops.needsRefresh() ? List.of() : thingsIn(world);
      lastOldSerial = Long.MAX_VALUE;
      ops.mute();
    }
  }

  @Override
  public void afterRestore(World world) {
    lastOldSerial = Math.min(lastOldSerial, world.subsystem(HostLedger.class).lastSerial());
  }

  @Override
  public void afterRollback(World world) {
    if (abandoned != null) {
      Pairing pairing = new Pairing(abandoned, thingsIn(world), lastOldSerial);
      abandoned = null;
      BackendOps ops = world.subsystem(BackendOps.class);
      ops.unmute();
      queueDifference(pairing, ops);
      pairing.kept.forEach(pair -> easeFrom(pair.before().shown(), pair.after(), world));
      pairing.added.forEach(thing -> easeFrom(null, thing, world));
      world.subsystem(FrameOutput.class).showsNewStep = true;
    }
  }

  private static void queueDifference(Pairing pairing, BackendOps ops) {
    OpQueue unheard = new OpQueue();
    Pose pose = new Pose();
    pairing.gone.forEach(thing -> queueOf(thing, ops, unheard).despawn(thing.serial()));
    List<Pair> shifted = new ArrayList<>(pairing.kept);
    shifted.removeIf(pair -> pair.before().serial() == pair.after().serial());
    shifted.forEach(pair -> queueOf(pair.before(), ops, unheard).lift(pair.before().serial()));
    shifted.forEach(pair -> queueOf(pair.after(), ops, unheard).lower(pair.after().serial()));
    for (Pair pair : pairing.kept) {
      Thing thing = pair.after();
      if (!thing.at().equals(pair.before().at())) {
        queueOf(thing, ops, unheard).transform(thing.serial(), pose.set(thing.at()));
      }
    }
    for (Thing thing : pairing.added) {
      queueOf(thing, ops, unheard).spawn(thing.toObject(), pose.set(thing.at()));
    }
  }

  private static OpQueue queueOf(Thing thing, BackendOps ops, OpQueue unheard) {
    return Kinds.livesInBackend(thing.config()) ? ops.queue(thing.config().kind()) : unheard;
  }

  /** The pose that a host has kept may be another life's, or that of the snapshot's time. */
  private static void easeFrom(@Nullable Transform shown, Thing thing, World world) {
    if (!Objects.equals(shown, thing.shown()) && world.has(thing.host(), Shown.class)) {
      world.set(
          thing.host(),
          shown == null ? new Shown(thing.at(), 0) : new Shown(shown, thing.serial()));
    }
  }

  private static List<Thing> thingsIn(World world) {
    List<Thing> things = new ArrayList<>();
    HostRollback_ShowingQuery.of(world)
        .forEach(
            row -> {
              if (row.state().status() == HostState.Status.ACTIVE) {
                addThing(row.entity(), row, things);
              }
            });
    return things;
  }

  private static void addThing(long host, Showing row, List<Thing> things) {
    HostConfig config =
        row.fx() != null ? row.fx() : row.actor() != null ? row.actor() : row.sound();
    ShownView shown = row.shown();
    if (config != null && (shown != null || Kinds.livesInBackend(config))) {
      SpawnedAtView spawnedAt = row.spawnedAt();
      long serial = row.state().serial();
      things.add(
          new Thing(
              serial,
              host,
              config,
              spawnedAt == null ? row.pose().at() : spawnedAt.at(),
              row.state().source(),
              row.timer().due(),
              shown != null && shown.serial() == serial ? shown.at() : null));
    }
  }
}

package dev.phalanx.host;

import dev.phalanx.Chunk;
import dev.phalanx.Commands;
import dev.phalanx.Disabled;
import dev.phalanx.Entities;
import dev.phalanx.Locals;
import dev.phalanx.Reservations;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.host.config.ActorConfig;
import dev.phalanx.host.config.AgentConfig;
import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.LootConfig;
import dev.phalanx.host.config.ProjectileConfig;
import dev.phalanx.host.config.SoundConfig;
import dev.phalanx.host.entity.Activated;
import dev.phalanx.host.entity.Spawned;
import dev.phalanx.host.entity.SpawnedAsset;
import dev.phalanx.host.entity.SpawnedIndex;
import dev.phalanx.host.entity.SpawnedLookup;
import dev.phalanx.host.entity.SpawnedView;
import dev.phalanx.host.internal.kind.EntityStock;
import dev.phalanx.host.internal.kind.Kinds;
import dev.phalanx.host.internal.ops.BackendOps;
import dev.phalanx.host.internal.pool.Pools;
import dev.phalanx.host.internal.state.Census;
import dev.phalanx.host.internal.state.Child;
import dev.phalanx.host.internal.state.FollowsEntity;
import dev.phalanx.host.internal.state.FollowsHost;
import dev.phalanx.host.internal.state.HostPose;
import dev.phalanx.host.internal.state.HostPoseColumns;
import dev.phalanx.host.internal.state.HostPoseLookup;
import dev.phalanx.host.internal.state.HostPoseRef;
import dev.phalanx.host.internal.state.HostPoseView;
import dev.phalanx.host.internal.state.HostState;
import dev.phalanx.host.internal.state.HostState.Attachment;
import dev.phalanx.host.internal.state.HostState.Status;
import dev.phalanx.host.internal.state.HostStateColumns;
import dev.phalanx.host.internal.state.HostStateLookup;
import dev.phalanx.host.internal.state.HostStateRef;
import dev.phalanx.host.internal.state.HostStateView;
import dev.phalanx.host.internal.state.HostTimerIndex;
import dev.phalanx.host.internal.state.HostTimerLookup;
import dev.phalanx.host.internal.state.Mount;
import dev.phalanx.host.internal.state.MountLookup;
import dev.phalanx.host.internal.state.OddsLookup;
import dev.phalanx.host.internal.state.SpawnedAtColumns;
import dev.phalanx.host.internal.state.Timekeeper;
import dev.phalanx.host.internal.step.Decisions;
import dev.phalanx.host.internal.step.Resolver;
import dev.phalanx.host.internal.step.Transitions;
import dev.phalanx.host.space.MeshTiltLookup;
import dev.phalanx.host.space.TransformLookup;
import dev.phalanx.host.space.TransformRef;
import org.jspecify.annotations.Nullable;

/**
 * One step of all six kinds of host. The deciding is parallel, parents before children; what
 * touches a pool, another entity or the backend is gathered and then carried out in row order.
 *
 * <p>A host is reached through its timer's index, a sparse tag or {@code changed}, so one that only
 * waits costs nothing. Writing a host's state or pose is what makes the later loops look at it and
 * at its children: no loop may open either for a host that has nothing to do.
 */
@Processor(group = Stages.Hosting.class)
public final class HostProcessor {
  HostProcessor() {}

  // These poll, because watching Transform would slow every loop in which the game moves things.
  // The loop is apart from placeRoots, and short, so that it waits for many entities at once.
  @ForEach(parallel = true, all = FollowsEntity.class)
  void checkRoots(
      @EntityId long host,
      HostStateView state,
      TransformLookup transforms,
      SpawnedLookup spawned,
      Resolver resolver) {
    if (state.restless()
        || Resolver.isGone(state.source(), state.sourceLife(), transforms, spawned)) {
      resolver.unsettled.add(host);
    }
  }

  @Execute
  void settleRoots(
      Locals<Resolver> units,
      HostStateLookup.Writable hosts,
      MountLookup mounts,
      TransformLookup transforms,
      SpawnedLookup spawned) {
    for (Resolver unit : units) {
      unit.unsettled.forEach(host -> settle(host, hosts, mounts, transforms, spawned));
    }
  }

  @ForEach(parallel = true, all = FollowsEntity.class, none = Child.class)
  void placeRoots(
      HostStateView state,
      HostPoseRef pose,
      Mount mount,
      TransformLookup transforms,
      MeshTiltLookup tilts,
      Resolver resolver) {
    long source = state.source();
    if (source == Entities.NONE) {
      pose.setMoved(false);
    } else {
      resolver.startAt(transforms.get(source));
      resolver.tilt(source, tilts);
      resolver.place(pose, mount);
    }
  }

  @Execute
  void ringTimers(
      HostTimerIndex timers,
      HostStateLookup.Writable hosts,
      OddsLookup odds,
      Census census,
      Timekeeper clock) {
    timers.forEachWithDue(
        clock.now(),
        host -> {
          boolean passesGate = hosts.roll(host) < odds.get(host).probability(census);
          hosts.setStatus(host, hosts.status(host).next(passesGate));
          hosts.setEventful(host, true);
        });
  }

  @ForEach(parallel = true, all = Child.class, changed = HostState.class)
  void resolveChildren(
      HostStateRef state,
      HostPoseRef pose,
      Mount mount,
      @Parent @Nullable HostStateView parent,
      @Parent @Nullable HostPoseView parentPose,
      TransformLookup transforms,
      MeshTiltLookup tilts,
      SpawnedLookup spawned,
      Resolver resolver) {
    state.setStirred(false);
    boolean isCarried = state.attachment() == Attachment.CARRIED_ENTITY;
    if (parent == null
        || parentPose == null
        || !parent.status().isRunning()
        || (isCarried
            && Resolver.isGone(state.source(), state.sourceLife(), transforms, spawned))) {
      boolean isParentCutOff = !isCarried && parent != null && parent.status() == Status.CUT_OFF;
      state.setStatus(mount.afterLoss(state.status(), isParentCutOff));
      state.setSource(Entities.NONE);
      state.setEventful(true);
      pose.setMoved(false);
      return;
    }
    resolver.startAt(parentPose.at());
    if (isCarried) {
      // The entity's own transform is last step's until follow() has run.
      resolver.tilt(state.source(), tilts);
    } else {
      state.setSource(parent.source());
    }
    resolver.place(pose, mount);
  }

  // By chunk, since a chunk's spawns and despawns reach the backend before its moves.
  @ForEachChunk(
      parallel = true,
      changed = {HostState.class, HostPose.class},
      any = {
        FxConfig.class,
        ActorConfig.class,
        SoundConfig.class,
        ProjectileConfig.class,
        LootConfig.class,
        AgentConfig.class
      })
  void gatherDecisions(
      Chunk chunk,
      HostStateColumns states,
      HostPoseColumns poses,
      @IfPresent SpawnedAtColumns.@Nullable Writable spawnedAt,
      @IfPresent @Nullable FxConfig fx,
      @IfPresent @Nullable ActorConfig actor,
      @IfPresent @Nullable SoundConfig sound,
      @IfPresent @Nullable ProjectileConfig projectile,
      @IfPresent @Nullable LootConfig loot,
      @IfPresent @Nullable AgentConfig agent,
      BackendOps backend,
      Decisions decisions) {
    HostConfig config = Kinds.present(fx, actor, sound, projectile, loot, agent);
    boolean sendsOps = Kinds.livesInBackend(config) && backend.takesOps();
    for (int row = 0; row < chunk.size(); row++) {
      if (!states.eventful(row)) {
        continue;
      }
      decisions.note(chunk.entity(row), states.status(row), states.serial(row), config);
      if (states.status(row) == Status.SPAWNING) {
        if (spawnedAt != null) {
          spawnedAt.setAt(row, poses.at(row));
        }
        if (sendsOps) {
          decisions.spawnObject(chunk.entity(row), states.serial(row), config, poses.at(row));
        }
      }
    }
    if (sendsOps && config.settings().attached()) {
      decisions.moveObjects(chunk, states, poses, config);
    }
  }

  boolean needsRefresh(BackendOps backend) {
    return backend.needsRefresh();
  }

  @ForEachChunk(
      parallel = true,
      chunkFilter = "needsRefresh",
      any = {FxConfig.class, ActorConfig.class, SoundConfig.class})
  void refresh(
      Chunk chunk,
      HostStateColumns states,
      HostPoseColumns poses,
      @IfPresent @Nullable SpawnedAtColumns spawnedAt,
      @IfPresent @Nullable FxConfig fx,
      @IfPresent @Nullable ActorConfig actor,
      @IfPresent @Nullable SoundConfig sound,
      Decisions decisions) {
    HostConfig config = Kinds.present(fx, actor, sound, null, null, null);
    if (Kinds.livesInBackend(config)) {
      decisions.respawnObjects(chunk, states, poses, spawnedAt, config);
    }
  }

  // One sort of decision at a time, so that it does not matter how the chunks fell into units.
  @Execute
  void carryOut(
      Locals<Decisions> units,
      HostStateLookup.Writable hosts,
      HostTimerLookup.Writable timers,
      HostPoseLookup poses,
      SpawnedLookup.Writable spawned,
      SpawnedIndex spawnedByHost,
      HostCatalog catalog,
      @Write HostLedger ledger,
      @Write Pools pools,
      @Write BackendOps backend,
      Timekeeper clock,
      Tick tick,
      Reservations reservations,
      Signals<Activated> activations,
      Commands commands) {
    EntityStock stock =
        new EntityStock(catalog, ledger::nextPoolOrder, clock, pools, spawned, commands);
    Transitions transitions = new Transitions(hosts, timers, spawnedByHost, stock);
    backend.markRefreshed();
    ledger.nextRound();
    for (Decisions unit : units) {
      for (int i = 0; i < unit.ops.size(); i++) {
        backend.queue(BackendOps.KINDS.get(i)).addAll(unit.ops.get(i));
      }
      unit.spawned.forEach(transitions::begin);
      unit.detached.forEach(transitions::detach);
    }
    for (Decisions unit : units) {
      unit.recycled.forEach(transitions::recycle);
    }
    for (Decisions unit : units) {
      unit.expired.forEach(host -> commands.destroy(host));
    }
    for (Decisions unit : units) {
      for (Decisions.Entry entry : unit.spawned) {
        ledger.countSpawn(entry.config().kind());
        if (!Kinds.livesInBackend(entry.config())) {
          stock.activate(
              entry.host(),
              entry.config(),
              hosts,
              poses.at(entry.host()),
              tick.time(),
              reservations,
              activations);
        }
      }
    }
  }

  @ForEach(
      any = {Spawned.class, Disabled.class},
      changed = Spawned.class)
  void takeBackOrphans(
      @EntityId long entity,
      SpawnedView spawned,
      SpawnedAsset asset,
      SpawnedLookup.Writable all,
      HostStateLookup hosts,
      HostCatalog catalog,
      @Write HostLedger ledger,
      @Write Pools pools,
      Timekeeper clock,
      Commands commands) {
    if (spawned.life() != 0 && !EntityStock.isHeld(spawned.host(), spawned.life(), hosts)) {
      new EntityStock(catalog, ledger::nextPoolOrder, clock, pools, all, commands)
          .takeBack(entity, asset);
    }
  }

  @ForEach(parallel = true, all = FollowsHost.class)
  void follow(SpawnedView spawned, SpawnedAsset asset, TransformRef at, HostPoseLookup poses) {
    if (spawned.life() != 0 && (Kinds.mayStray(asset) || poses.moved(spawned.host()))) {
      at.set(poses.at(spawned.host()));
    }
  }

  @Execute
  void endStep(@Write Timekeeper clock) {
    clock.endStep();
  }

  private static void settle(
      long host,
      HostStateLookup.Writable hosts,
      MountLookup mounts,
      TransformLookup transforms,
      SpawnedLookup spawned) {
    long source = hosts.source(host);
    if (hosts.sourceLife(host) == HostState.NOT_SEEN) {
      hosts.setSourceLife(host, Resolver.lifeOf(source, spawned));
    }
    if (hosts.attachment(host) == Attachment.CARRIED_ENTITY) {
      hosts.setStirred(host, true);
    } else if (Resolver.isGone(source, hosts.sourceLife(host), transforms, spawned)) {
      hosts.setStatus(host, mounts.get(host).afterLoss(hosts.status(host), false));
      hosts.setSource(host, Entities.NONE);
      hosts.setEventful(host, true);
    } else {
      hosts.setRestless(host, false);
    }
  }
}

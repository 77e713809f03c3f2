package dev.phalanx.host;

import dev.phalanx.Chunk;
import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Locals;
import dev.phalanx.Reservations;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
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
import dev.phalanx.host.entity.SpawnedAsset;
import dev.phalanx.host.entity.SpawnedColumns;
import dev.phalanx.host.entity.SpawnedLookup;
import dev.phalanx.host.internal.kind.EntityStock;
import dev.phalanx.host.internal.kind.Kinds;
import dev.phalanx.host.internal.ops.BackendOps;
import dev.phalanx.host.internal.pool.Pools;
import dev.phalanx.host.internal.state.Census;
import dev.phalanx.host.internal.state.Child;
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
import dev.phalanx.host.internal.state.Mount;
import dev.phalanx.host.internal.state.Odds;
import dev.phalanx.host.internal.state.SpawnedAtColumns;
import dev.phalanx.host.internal.step.Block;
import dev.phalanx.host.internal.step.Decisions;
import dev.phalanx.host.internal.step.Follower;
import dev.phalanx.host.internal.step.Resolver;
import dev.phalanx.host.space.MeshTiltLookup;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.TransformColumns;
import dev.phalanx.host.space.TransformLookup;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One step of all six kinds of host. The deciding is parallel, parents before children; what
 * touches a pool, another entity or the backend is gathered and then carried out in row order.
 */
@Processor(group = Stages.Hosting.class)
public final class HostProcessor {
  HostProcessor() {}

  @ForEachChunk(parallel = true)
  void resolveRoots(
      Chunk chunk,
      HostStateColumns.Writable states,
      HostPoseColumns.Writable poses,
      Mount mount,
      TransformLookup transforms,
      MeshTiltLookup tilts,
      SpawnedLookup spawned,
      Resolver resolver) {
    Arrays.fill(states.stirredArray(), 0, chunk.size(), false);
    Arrays.fill(states.movedArray(), 0, chunk.size(), false);
    for (int from = 0; from < chunk.size(); from += Block.ROWS) {
      int count =
          resolver.pickRoots(from, Block.end(from, chunk), states, mount, transforms, spawned);
      resolver.gather(count, states, transforms, tilts);
      resolver.placeRoots(count, states, poses, mount);
    }
  }

  @ForEachChunk(parallel = true)
  void checkTimers(Chunk chunk, HostStateColumns.Writable states, Odds odds, Census census) {
    float probability = odds.probability(census);
    for (int row = 0; row < chunk.size(); row++) {
      if (HostState.hasRunOut(states.timer(row))) {
        states.setStatus(row, states.status(row).next(states.roll(row) < probability));
        states.setStirred(row, true);
        states.setEventful(row, true);
      }
    }
  }

  @ForEach(parallel = true, all = Child.class)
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
    if (parent != null && !parent.stirred() && !state.restless()) {
      return;
    }
    state.setStirred(true);
    boolean isCarried = state.attachment() == Attachment.CARRIED_ENTITY;
    if (parent == null
        || parentPose == null
        || !parent.status().isRunning()
        || (isCarried && Resolver.isCarrierGone(state, transforms, spawned))) {
      boolean isParentCutOff = !isCarried && parent != null && parent.status() == Status.CUT_OFF;
      state.setStatus(mount.afterLoss(state.status(), isParentCutOff));
      state.setSource(Entities.NONE);
      state.setEventful(true);
      return;
    }
    Pose base = resolver.base(parentPose);
    if (isCarried) {
      // The entity's own transform is last step's until follow() has run.
      Resolver.tilt(base, state.source(), tilts);
    } else {
      state.setSource(parent.source());
    }
    Resolver.placeChild(state, pose, base, mount);
  }

  @ForEachChunk(
      parallel = true,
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
      HostStateColumns.Writable states,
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
    boolean hasObjects = Kinds.livesInBackend(config);
    for (int row = 0; row < chunk.size(); row++) {
      if (states.eventful(row) && decisions.note(chunk.entity(row), row, states, config)) {
        if (spawnedAt != null) {
          spawnedAt.setAt(row, poses.at(row));
        }
        if (hasObjects && !backend.needsRefresh()) {
          decisions.spawnObject(chunk.entity(row), states.serial(row), config, poses.at(row));
        }
      }
    }
    Arrays.fill(states.eventfulArray(), 0, chunk.size(), false);
    if (hasObjects && backend.needsRefresh()) {
      decisions.respawnObjects(chunk, states, poses, spawnedAt, config);
    } else if (hasObjects && config.settings().attached()) {
      for (int from = 0; from < chunk.size(); from += Block.ROWS) {
        decisions.moveObjects(from, Block.end(from, chunk), states, poses, config);
      }
    }
  }

  @Execute
  void carryOut(
      Locals<Decisions> units,
      HostStateLookup.Writable hosts,
      HostPoseLookup poses,
      SpawnedLookup.Writable spawned,
      HostCatalog catalog,
      @Write HostLedger ledger,
      @Write Pools pools,
      @Write BackendOps backend,
      Tick tick,
      Reservations reservations,
      Signals<Activated> activations,
      Commands commands) {
    EntityStock stock = new EntityStock(catalog, ledger::nextPoolOrder, pools, spawned, commands);
    backend.markRefreshed();
    ledger.nextRound();
    for (Decisions unit : units) {
      for (int i = 0; i < unit.ops.size(); i++) {
        backend.queue(BackendOps.KINDS.get(i)).addAll(unit.ops.get(i));
      }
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
      unit.detached.forEach(host -> unlink(host, commands));
      for (Decisions.Entry entry : unit.recycled) {
        recycle(entry, hosts, stock);
      }
      unit.expired.forEach(host -> commands.destroy(host));
    }
  }

  @ForEach(parallel = true)
  void countDown(HostStateRef state, Tick tick) {
    state.setTimer(state.timer() - tick.delta());
  }

  @ForEachChunk(parallel = true)
  void follow(
      Chunk chunk,
      SpawnedColumns spawned,
      SpawnedAsset asset,
      TransformColumns.Writable transforms,
      HostStateLookup hosts,
      HostPoseLookup poses,
      Follower follower) {
    for (int from = 0; from < chunk.size(); from += Block.ROWS) {
      int to = Block.end(from, chunk);
      follower.findHosts(from, to, spawned, hosts);
      int count = follower.pickMoved(from, to, chunk, spawned, asset, hosts);
      follower.move(count, spawned, transforms, poses);
    }
  }

  @Execute
  void takeBackOrphans(
      Locals<Follower> units,
      SpawnedLookup.Writable spawned,
      HostCatalog catalog,
      @Write HostLedger ledger,
      @Write Pools pools,
      Commands commands) {
    EntityStock stock = new EntityStock(catalog, ledger::nextPoolOrder, pools, spawned, commands);
    for (Follower unit : units) {
      unit.orphans.forEach(orphan -> stock.takeBack(orphan.entity(), orphan.asset()));
    }
  }

  private static void unlink(long child, Commands commands) {
    commands.setParent(child, Entities.NONE);
    commands.remove(child, Child.class);
  }

  private static void recycle(
      Decisions.Entry entry, HostStateLookup.Writable hosts, EntityStock stock) {
    long host = entry.host();
    if (hosts.attachment(host).hasParentHost()) {
      unlink(host, stock.commands());
    } else {
      hosts.setAttachment(host, Attachment.WORLD_ANCHOR);
    }
    hosts.setTimer(host, stock.catalog().idleSeconds());
    hosts.setSerial(host, -stock.poolOrder().getAsLong());
    if (!hosts.pooled(host)) {
      stock.commands().destroy(host);
      return;
    }
    hosts.setStatus(host, Status.IDLE);
    stock.pools().put(entry.config(), host);
  }
}

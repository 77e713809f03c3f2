package dev.phalanx.host;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Locals;
import dev.phalanx.Reservations;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.host.HostState.Attachment;
import dev.phalanx.host.HostState.Status;
import dev.phalanx.host.config.ActorConfig;
import dev.phalanx.host.config.AgentConfig;
import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostKind;
import dev.phalanx.host.config.LootConfig;
import dev.phalanx.host.config.ProjectileConfig;
import dev.phalanx.host.config.SoundConfig;
import dev.phalanx.host.entity.Activated;
import dev.phalanx.host.entity.Idle;
import dev.phalanx.host.entity.SpawnedAsset;
import dev.phalanx.host.entity.SpawnedLookup;
import dev.phalanx.host.entity.SpawnedView;
import dev.phalanx.host.space.Interpolation;
import dev.phalanx.host.space.InterpolationLookup;
import dev.phalanx.host.space.MeshTiltLookup;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.MotionLookup;
import dev.phalanx.host.space.TransformLookup;
import dev.phalanx.host.space.TransformRef;
import org.jspecify.annotations.Nullable;

/**
 * One step of all six kinds of host. The deciding is parallel, parents before children; what
 * touches a pool, another entity or the backend is gathered and then carried out in row order.
 */
@Processor(group = Stages.Hosting.class)
public final class HostProcessor {
  HostProcessor() {}

  // Apart from the other rules, because a short loop waits for several entities' memory at once.
  @ForEach(parallel = true)
  void resolveRoots(
      HostStateRef state,
      HostPoseRef pose,
      Offset offset,
      TransformLookup transforms,
      MeshTiltLookup tilts,
      SpawnedLookup spawned,
      Resolver resolver) {
    if (state.attachment() != Attachment.EXTERNAL_ENTITY || state.status() == Status.IDLE) {
      return;
    }
    if (Resolver.isGone(state, transforms, spawned)) {
      state.setSource(Entities.NONE);
      return;
    }
    long source = state.source();
    resolver.base.set(transforms.get(source));
    resolver.tilt(source, tilts);
    state.setMoved(resolver.place(pose, offset));
  }

  @ForEach(
      parallel = true,
      any = {
        FxConfig.class,
        ActorConfig.class,
        SoundConfig.class,
        ProjectileConfig.class,
        LootConfig.class,
        AgentConfig.class
      })
  void decideRoots(
      @EntityId long host,
      HostStateRef state,
      HostPoseView pose,
      @IfPresent @Nullable SpawnedAtRef spawnedAt,
      @IfPresent @Nullable FxConfig fx,
      @IfPresent @Nullable ActorConfig actor,
      @IfPresent @Nullable SoundConfig sound,
      @IfPresent @Nullable ProjectileConfig projectile,
      @IfPresent @Nullable LootConfig loot,
      @IfPresent @Nullable AgentConfig agent,
      Census census,
      BackendOps backend,
      Tick tick,
      Decisions decisions) {
    ChunkRules rules =
        decisions.rulesFor(
            Decisions.present(fx, actor, sound, projectile, loot, agent), census, backend, tick);
    Attachment attachment = state.attachment();
    if (state.status() == Status.IDLE) {
      rules.idle(host, state);
    } else if (attachment == Attachment.WORLD_ANCHOR) {
      state.setMoved(false);
      rules.live(host, state, pose, spawnedAt, false);
    } else if (attachment == Attachment.EXTERNAL_ENTITY) {
      boolean isLost = state.source() == Entities.NONE;
      if (!isLost || rules.loseParent(host, state, null)) {
        rules.live(host, state, pose, spawnedAt, !isLost && state.moved());
      }
    }
  }

  @ForEach(parallel = true, all = Child.class)
  void decideChildren(
      @EntityId long host,
      HostStateRef state,
      HostPoseRef pose,
      Offset offset,
      @IfPresent @Nullable SpawnedAtRef spawnedAt,
      @Parent @Nullable HostStateView parent,
      @Parent @Nullable HostPoseView parentPose,
      TransformLookup transforms,
      MeshTiltLookup tilts,
      SpawnedLookup spawned,
      Resolver resolver,
      @IfPresent @Nullable FxConfig fx,
      @IfPresent @Nullable ActorConfig actor,
      @IfPresent @Nullable SoundConfig sound,
      @IfPresent @Nullable ProjectileConfig projectile,
      @IfPresent @Nullable LootConfig loot,
      @IfPresent @Nullable AgentConfig agent,
      Census census,
      BackendOps backend,
      Tick tick,
      Decisions decisions) {
    ChunkRules rules =
        decisions.rulesFor(
            Decisions.present(fx, actor, sound, projectile, loot, agent), census, backend, tick);
    boolean moved = false;
    boolean isCarried = state.attachment() == Attachment.CARRIED_ENTITY;
    if (parent == null
        || parentPose == null
        || !parent.status().isRunning()
        || (isCarried && Resolver.isGone(state, transforms, spawned))) {
      if (!rules.loseParent(host, state, isCarried ? null : parent)) {
        return;
      }
    } else if (isCarried) {
      // The entity's own transform is last step's until follow() has run.
      resolver.base.set(parentPose.at());
      resolver.tilt(state.source(), tilts);
      moved = resolver.place(pose, offset);
      state.setMoved(moved);
    } else if (parent.moved() || state.status() == Status.WAITING) {
      resolver.base.set(parentPose.at());
      moved = resolver.place(pose, offset);
      state.setSource(parent.source());
      state.setMoved(true);
    } else {
      state.setMoved(false);
    }
    rules.live(host, state, pose, spawnedAt, moved);
  }

  @ForEach(parallel = true)
  void inherit(
      InheritedRef inherited,
      HostStateView state,
      MotionLookup motions,
      InterpolationLookup easings) {
    long source = state.source();
    // Not conditionals: a new record that meets a constant in one cannot stay in registers.
    if (motions.has(source)) {
      inherited.setMotion(motions.get(source));
    } else {
      inherited.setMotion(Motion.NONE);
    }
    if (easings.has(source)) {
      inherited.setEasing(easings.get(source));
    } else {
      inherited.setEasing(Interpolation.DEFAULT);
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
    EntityStock stock = new EntityStock(catalog, ledger, pools, spawned, commands);
    backend.markRefreshed();
    for (Decisions unit : units) {
      for (int i = 0; i < unit.ops.size(); i++) {
        backend.queue(BackendOps.KINDS.get(i)).addAll(unit.ops.get(i));
      }
      for (Decisions.Entry entry : unit.spawned) {
        ledger.countSpawn(entry.config().kind());
        if (Home.of(entry.config()) != Home.BACKEND) {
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
      unit.detached.forEach((long host) -> unlink(host, commands));
      for (Decisions.Entry entry : unit.recycled) {
        recycle(entry, hosts, stock);
      }
      for (Decisions.Entry entry : unit.expired) {
        pools.remove(entry.config(), entry.host());
        commands.destroy(entry.host());
      }
    }
  }

  @ForEach(parallel = true, none = Idle.class)
  void follow(
      @EntityId long entity,
      SpawnedView spawned,
      SpawnedAsset asset,
      TransformRef transform,
      HostStateLookup hosts,
      HostPoseLookup poses,
      Orphans orphans) {
    if (spawned.life() == 0) {
      return;
    }
    if (!EntityStock.isHeld(spawned, hosts)) {
      orphans.found.add(new Orphans.Orphan(entity, asset));
    } else if (spawned.follows() && (asset.kind() != HostKind.FX || hosts.moved(spawned.host()))) {
      // The game may have moved any entity but an effect.
      transform.set(poses.at(spawned.host()));
    }
  }

  @Execute
  void takeBackOrphans(
      Locals<Orphans> units,
      SpawnedLookup.Writable spawned,
      HostCatalog catalog,
      @Write HostLedger ledger,
      @Write Pools pools,
      Commands commands) {
    EntityStock stock = new EntityStock(catalog, ledger, pools, spawned, commands);
    for (Orphans unit : units) {
      unit.found.forEach(orphan -> stock.takeBack(orphan.entity(), orphan.asset()));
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
    }
    if (!hosts.pooled(host)) {
      stock.commands().destroy(host);
      return;
    }
    hosts.setStatus(host, Status.IDLE);
    hosts.setSerial(host, stock.ledger().nextPoolOrder());
    hosts.setTimer(host, stock.catalog().idleSeconds());
    stock.pools().put(entry.config(), host);
  }
}

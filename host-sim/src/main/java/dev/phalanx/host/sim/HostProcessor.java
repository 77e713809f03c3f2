package dev.phalanx.host.sim;

import static java.util.Objects.requireNonNull;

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
import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.host.backend.BackendOps;
import dev.phalanx.host.config.ActorConfig;
import dev.phalanx.host.config.AgentConfig;
import dev.phalanx.host.config.BehaviourView;
import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.config.Home;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.LootConfig;
import dev.phalanx.host.config.ProjectileConfig;
import dev.phalanx.host.config.SoundConfig;
import dev.phalanx.host.sim.HostState.Attachment;
import dev.phalanx.host.sim.HostState.Status;
import dev.phalanx.host.space.InterpolationLookup;
import dev.phalanx.host.space.MeshTiltLookup;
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

  @ForEach(parallel = true)
  void countAgents(BehaviourView behaviour, Census.Tally tally) {
    tally.count(behaviour.state());
  }

  @Execute
  void sumAgents(Locals<Census.Tally> tallies, @Write Census census) {
    census.sum(tallies);
  }

  @OnSignal
  void hearFinished(EffectFinished finished, HostStateRef state, Tick tick) {
    if (tick.mode() == Mode.STANDALONE
        && state.status() == Status.ACTIVE
        && state.serial() == finished.id()) {
      state.setFinished(true);
    }
  }

  @ForEach(all = Idle.class)
  void shrinkPools(
      @EntityId long entity,
      SpawnedRef spawned,
      SpawnedAsset asset,
      @Write Pools pools,
      Tick tick,
      Commands commands) {
    spawned.setIdleLeft(spawned.idleLeft() - tick.delta());
    if (spawned.idleLeft() <= ChunkRules.TIMER_TOLERANCE) {
      pools.remove(asset, entity);
      commands.destroy(entity);
    }
  }

  @ForEach(all = Ended.class)
  void takeBackEnded(
      @EntityId long entity,
      SpawnedView spawned,
      SpawnedAsset asset,
      SpawnedLookup.Writable all,
      HostStateLookup.Writable hosts,
      HostCatalog catalog,
      @Write HostLedger ledger,
      @Write Pools pools,
      Commands commands) {
    commands.remove(entity, Ended.class);
    if (spawned.life() != 0) {
      EntityStock.uncount(spawned, hosts);
      new EntityStock(catalog, ledger, pools, all, commands).takeBack(entity, asset);
    }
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
  void decide(
      @EntityId long host,
      HostStateRef state,
      HostPoseRef pose,
      @IfPresent @Nullable SpawnedAtRef spawnedAt,
      @Parent @Nullable HostStateView parentState,
      @Parent @Nullable HostPoseView parentPose,
      @IfPresent @Nullable FxConfig fx,
      @IfPresent @Nullable ActorConfig actor,
      @IfPresent @Nullable SoundConfig sound,
      @IfPresent @Nullable ProjectileConfig projectile,
      @IfPresent @Nullable LootConfig loot,
      @IfPresent @Nullable AgentConfig agent,
      TransformLookup transforms,
      MeshTiltLookup tilts,
      MotionLookup motions,
      InterpolationLookup easings,
      SpawnedLookup spawned,
      Census census,
      BackendOps backend,
      Tick tick,
      Decisions decisions) {
    ChunkRules rules =
        decisions.rulesFor(
            Decisions.present(fx, actor, sound, projectile, loot, agent), census, backend, tick);
    if (state.status() == Status.IDLE) {
      rules.idle(host, state);
      return;
    }
    Attachment attachment = state.attachment();
    if (attachment == Attachment.WORLD_ANCHOR) {
      state.setMoved(false);
      rules.live(host, state, pose, spawnedAt, false);
    } else if (attachment == Attachment.EXTERNAL_ENTITY
        && !Resolver.isGone(state, transforms, spawned)) {
      boolean isSteered = Resolver.inheritFromEntity(state.source(), pose, motions, easings);
      boolean moved =
          Resolver.followEntity(state.source(), pose, rules, decisions.pose, transforms, tilts);
      state.setMoved(moved || isSteered);
      rules.live(host, state, pose, spawnedAt, moved);
    } else if (attachment == Attachment.PARENT_HOST
        && parentState != null
        && parentState.status().isRunning()) {
      boolean isStale = parentState.moved() || state.status() == Status.WAITING;
      boolean moved = false;
      if (isStale) {
        state.setSource(parentState.source());
        moved = Resolver.followParent(requireNonNull(parentPose), pose, rules, decisions.pose);
      }
      state.setMoved(isStale);
      rules.live(host, state, pose, spawnedAt, moved);
    } else if (rules.loseParent(host, state, pose, parentState)) {
      rules.live(host, state, pose, spawnedAt, false);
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
        if (entry.config().home() != Home.BACKEND) {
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
      unit.detached.forEach((long host) -> commands.setParent(host, Entities.NONE));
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
    } else if (spawned.follows()) {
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

  @OnRemove(HostState.class)
  void hostDestroyed(HostStateView state, @Write BackendOps backend) {
    if (state.status() == Status.ACTIVE && BackendOps.KINDS.contains(state.kind())) {
      backend.queue(state.kind()).despawn(state.serial());
    }
  }

  @OnRemove(Spawned.class)
  void entityDestroyed(SpawnedView spawned, HostStateLookup.Writable hosts) {
    EntityStock.uncount(spawned, hosts);
  }

  private static void recycle(
      Decisions.Entry entry, HostStateLookup.Writable hosts, EntityStock stock) {
    long host = entry.host();
    stock.commands().setParent(host, Entities.NONE);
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

package dev.phalanx.host;

import dev.phalanx.Commands;
import dev.phalanx.Disabled;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.host.backend.EffectFinished;
import dev.phalanx.host.config.ActorConfig;
import dev.phalanx.host.config.AgentConfig;
import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.LootConfig;
import dev.phalanx.host.config.ProjectileConfig;
import dev.phalanx.host.config.SoundConfig;
import dev.phalanx.host.entity.Ended;
import dev.phalanx.host.entity.Idle;
import dev.phalanx.host.entity.Spawned;
import dev.phalanx.host.entity.SpawnedAsset;
import dev.phalanx.host.entity.SpawnedIndex;
import dev.phalanx.host.entity.SpawnedLookup;
import dev.phalanx.host.entity.SpawnedView;
import dev.phalanx.host.internal.kind.EntityStock;
import dev.phalanx.host.internal.kind.Kinds;
import dev.phalanx.host.internal.ops.BackendOps;
import dev.phalanx.host.internal.pool.Pools;
import dev.phalanx.host.internal.pool.Shelved;
import dev.phalanx.host.internal.pool.ShelvedIndex;
import dev.phalanx.host.internal.pool.ShelvedLookup;
import dev.phalanx.host.internal.pool.ShelvedView;
import dev.phalanx.host.internal.state.HostState;
import dev.phalanx.host.internal.state.HostState.Status;
import dev.phalanx.host.internal.state.HostStateLookup;
import dev.phalanx.host.internal.state.HostStateView;
import dev.phalanx.host.internal.state.HostTimerLookup;
import dev.phalanx.host.internal.state.HostTimerRef;
import dev.phalanx.host.internal.state.Timekeeper;
import org.jspecify.annotations.Nullable;

/** Takes in what the game has done since the last step, before any host decides. */
@Processor(group = Stages.Hosting.class, after = HostRequests.class, before = HostProcessor.class)
final class HostUpkeep {
  // Only for backend objects: a host with live entities ends with the last of them.
  @OnSignal
  void hearFinished(
      EffectFinished finished,
      HostStateView state,
      HostTimerRef timer,
      Timekeeper clock,
      Tick tick) {
    if (tick.mode() == Mode.STANDALONE
        && state.status() == Status.ACTIVE
        && state.serial() == finished.id()
        && state.liveCount() == 0) {
      timer.set(clock.runOut());
    }
  }

  // Only marks them, so that they are destroyed in the order of their rows.
  @Execute
  void findExpired(ShelvedIndex index, ShelvedLookup.Writable shelved, Timekeeper clock) {
    index.forEachWithDue(clock.now(), entity -> shelved.setSecondsLeft(entity, 0));
  }

  @ForEach(all = Idle.class, changed = Shelved.class)
  void shrinkPools(
      @EntityId long entity,
      ShelvedView shelved,
      SpawnedAsset asset,
      @Write Pools pools,
      Timekeeper clock,
      Commands commands) {
    if (shelved.due() <= clock.now()) {
      pools.remove(asset, entity);
      commands.destroy(entity);
    }
  }

  @ForEach(
      all = Ended.class,
      any = {Spawned.class, Disabled.class})
  void takeBackEnded(
      @EntityId long entity,
      SpawnedView spawned,
      SpawnedAsset asset,
      SpawnedLookup.Writable all,
      HostStateLookup.Writable hosts,
      HostTimerLookup.Writable timers,
      Timekeeper clock,
      HostCatalog catalog,
      @Write HostLedger ledger,
      @Write Pools pools,
      Commands commands) {
    commands.remove(entity, Ended.class);
    if (spawned.life() != 0) {
      EntityStock.uncount(spawned, hosts, timers, clock);
      new EntityStock(catalog, ledger::nextPoolOrder, clock, pools, all, commands)
          .takeBack(entity, asset);
    }
  }

  // Or its next life would start with them.
  @ForEach(
      all = Idle.class,
      any = {Ended.class, Disabled.class})
  void forgetLateTags(@EntityId long entity, Commands commands) {
    commands.remove(entity, Ended.class);
    commands.remove(entity, Disabled.class);
  }

  @OnRemove(HostState.class)
  void hostDestroyed(
      @EntityId long host,
      HostStateView state,
      @IfPresent @Nullable FxConfig fx,
      @IfPresent @Nullable ActorConfig actor,
      @IfPresent @Nullable SoundConfig sound,
      @IfPresent @Nullable ProjectileConfig projectile,
      @IfPresent @Nullable LootConfig loot,
      @IfPresent @Nullable AgentConfig agent,
      SpawnedIndex index,
      SpawnedLookup.Writable spawned,
      @Write Pools pools,
      @Write BackendOps backend) {
    if (state.liveCount() != 0) {
      EntityStock.release(host, index, spawned);
    }
    if (state.status() == Status.IDLE) {
      pools.remove(Kinds.present(fx, actor, sound, projectile, loot, agent), host);
    } else if (state.status() == Status.ACTIVE && BackendOps.KINDS.contains(state.kind())) {
      backend.queue(state.kind()).despawn(state.serial());
    }
  }

  @OnRemove(Spawned.class)
  void entityDestroyed(
      @EntityId long entity,
      SpawnedView spawned,
      SpawnedAsset asset,
      HostStateLookup.Writable hosts,
      HostTimerLookup.Writable timers,
      Timekeeper clock,
      @Write Pools pools) {
    pools.remove(asset, entity);
    EntityStock.uncount(spawned, hosts, timers, clock);
  }
}

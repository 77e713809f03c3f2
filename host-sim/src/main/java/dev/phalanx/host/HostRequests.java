package dev.phalanx.host;

import dev.phalanx.ChildOf;
import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.Reservations;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.host.config.ActorConfig;
import dev.phalanx.host.config.AgentConfig;
import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostTree;
import dev.phalanx.host.config.LootConfig;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.config.ProjectileConfig;
import dev.phalanx.host.config.SoundConfig;
import dev.phalanx.host.entity.SpawnedLookup;
import dev.phalanx.host.internal.kind.EntityStock;
import dev.phalanx.host.internal.kind.Kinds;
import dev.phalanx.host.internal.pool.Pools;
import dev.phalanx.host.internal.state.Child;
import dev.phalanx.host.internal.state.FollowsEntity;
import dev.phalanx.host.internal.state.HostPose;
import dev.phalanx.host.internal.state.HostState;
import dev.phalanx.host.internal.state.HostState.Attachment;
import dev.phalanx.host.internal.state.HostStateLookup;
import dev.phalanx.host.internal.state.HostStateRef;
import dev.phalanx.host.internal.state.HostTimer;
import dev.phalanx.host.internal.state.HostTimerRef;
import dev.phalanx.host.internal.state.Timekeeper;
import dev.phalanx.host.space.Transform;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Brings hosts into the world. Its flush lets those that had to be created run in this same step,
 * like those from a pool. A processor that comes after it can run beside {@link HostProcessor}.
 */
@Processor(group = Stages.Hosting.class, before = HostProcessor.class, flushAfter = true)
public final class HostRequests {
  HostRequests() {}

  @OnSignal
  void play(
      Play play,
      @EntityId long on,
      HostCatalog catalog,
      @Write HostLedger ledger,
      @Write Pools pools,
      Timekeeper clock,
      HostStateLookup hosts,
      SpawnedLookup spawned,
      Reservations reservations,
      Commands commands) {
    Planting planting = new Planting(ledger, pools, clock, hosts, reservations, commands);
    HostTree tree = catalog.tree(play.name());
    if (on == Entities.NONE) {
      planting.plant(tree, Attachment.WORLD_ANCHOR, Entities.NONE, Entities.NONE, play.anchor());
    } else if (hosts.has(on)) {
      planting.plant(
          tree, Attachment.PARENT_HOST, ifRunning(on, hosts), Entities.NONE, play.anchor());
    } else {
      long carrier = EntityStock.carrierOf(on, spawned, hosts);
      planting.plant(
          tree,
          carrier == Entities.NONE ? Attachment.EXTERNAL_ENTITY : Attachment.CARRIED_ENTITY,
          carrier,
          on,
          play.anchor());
    }
  }

  @OnAdd(HostState.class)
  void admit(
      @EntityId long host,
      HostStateRef state,
      HostTimerRef timer,
      @IfPresent @Nullable FxConfig fx,
      @IfPresent @Nullable ActorConfig actor,
      @IfPresent @Nullable SoundConfig sound,
      @IfPresent @Nullable ProjectileConfig projectile,
      @IfPresent @Nullable LootConfig loot,
      @IfPresent @Nullable AgentConfig agent,
      HostStateLookup hosts,
      SpawnedLookup spawned,
      HostCatalog catalog,
      @Write HostLedger ledger,
      @Write Timekeeper clock,
      HostLoop loop,
      Commands commands) {
    if (state.serial() != 0) {
      return;
    }
    HostConfig config = Kinds.present(fx, actor, sound, projectile, loot, agent);
    state.setSerial(ledger.nextSerial());
    try {
      catalog.check(config);
    } catch (IllegalArgumentException e) {
      // With nothing to follow, the host ends before it can spawn.
      state.setAttachment(Attachment.EXTERNAL_ENTITY);
      state.setSource(Entities.NONE);
      commands.add(host, FollowsEntity.class);
      throw e;
    }
    state.setRoll(ledger.draw(config.settings()));
    // A subsystem may spawn hosts as it starts, before the loop has.
    loop.setPace(clock);
    timer.setDue(clock.dueIn(timer.seconds()));
    long carrier = EntityStock.carrierOf(state.source(), spawned, hosts);
    if (state.attachment() == Attachment.PARENT_HOST) {
      commands.setParent(host, ifRunning(state.source(), hosts), OnParentGone.DETACH);
      state.setSource(Entities.NONE);
    } else if (carrier != Entities.NONE) {
      state.setAttachment(Attachment.CARRIED_ENTITY);
      commands.add(host, Child.class);
      commands.setParent(host, carrier, OnParentGone.DETACH);
    }
  }

  // An idle host may be reused before its new child first runs, so the two are never linked.
  private static long ifRunning(long host, HostStateLookup hosts) {
    return hosts.has(host) && hosts.status(host).isRunning() ? host : Entities.NONE;
  }

  private record Planting(
      HostLedger ledger,
      Pools pools,
      Timekeeper clock,
      HostStateLookup hosts,
      Reservations reservations,
      Commands commands) {
    void plant(HostTree tree, Attachment attachment, long parent, long source, Transform anchor) {
      HostConfig config = tree.config();

      HostState state =
          HostState.waiting(
              config,
              attachment,
              source,
              true,
              ledger.nextSerial(),
              ledger.draw(config.settings()));
      HostPose pose = HostPose.anchored(anchor, config);
      float delay = config.settings().delay();
      HostTimer timer = new HostTimer(delay, clock.dueIn(delay));
      long host = pools.take(config, hosts::has);
      if (host == Entities.NONE) {
        host = reservations.reserve();
        List<Object> parts = Host.parts(config, state, pose, timer);
        // The world never cascades: the lifecycle rules say what becomes of a child.
        parts.add(ChildOf.parent(parent, OnParentGone.DETACH));
        commands.build(host, parts.toArray());
      } else {
        commands.set(host, state);
        commands.set(host, pose);
        commands.set(host, timer);
        if (attachment.followsEntity()) {
          commands.add(host, FollowsEntity.class);
        }
        if (attachment.hasParentHost()) {
          commands.add(host, Child.class);
          commands.setParent(host, parent, OnParentGone.DETACH);
        }
      }
      for (HostTree child : tree.children()) {
        plant(child, Attachment.PARENT_HOST, host, Entities.NONE, anchor);
      }
    }
  }
}

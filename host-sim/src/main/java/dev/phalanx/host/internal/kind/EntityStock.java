package dev.phalanx.host.internal.kind;

import dev.phalanx.Commands;
import dev.phalanx.Disabled;
import dev.phalanx.Entities;
import dev.phalanx.Reservations;
import dev.phalanx.Signals;
import dev.phalanx.Template;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostSettings;
import dev.phalanx.host.entity.Activated;
import dev.phalanx.host.entity.Idle;
import dev.phalanx.host.entity.Spawned;
import dev.phalanx.host.entity.SpawnedAsset;
import dev.phalanx.host.entity.SpawnedIndex;
import dev.phalanx.host.entity.SpawnedLookup;
import dev.phalanx.host.entity.SpawnedView;
import dev.phalanx.host.internal.pool.Pools;
import dev.phalanx.host.internal.pool.Shelved;
import dev.phalanx.host.internal.state.FollowsHost;
import dev.phalanx.host.internal.state.HostState.Attachment;
import dev.phalanx.host.internal.state.HostStateLookup;
import dev.phalanx.host.internal.state.HostTimerLookup;
import dev.phalanx.host.internal.state.Timekeeper;
import dev.phalanx.host.space.Transform;
import java.util.function.LongSupplier;

/** Gives out and takes back the entities that hosts spawn. */
public record EntityStock(
    HostCatalog catalog,
    LongSupplier poolOrder,
    Timekeeper clock,
    Pools pools,
    SpawnedLookup.Writable spawned,
    Commands commands) {
  /** Brings a host's quantity of entities into play. */
  public void activate(
      long host,
      HostConfig config,
      HostStateLookup hosts,
      Transform at,
      double now,
      Reservations reservations,
      Signals<Activated> signals) {
    HostSettings settings = config.settings();
    SpawnedAsset asset = new SpawnedAsset(settings.asset(), config.kind());
    for (int index = 0; index < settings.quantity(); index++) {
      Spawned record =
          new Spawned(
              host, hosts.serial(host), hosts.source(host), index, settings.attached(), now);
      Kinds.of(asset)
          .spawn(
              new Birth(asset, record, at, mayMove(host, asset, hosts), reservations, signals),
              this);
    }
  }

  /** Ends an entity's life. From this moment, hosts that follow it count it as gone. */
  public void takeBack(long entity, SpawnedAsset asset) {
    spawned.setLife(entity, 0);
    Kinds.of(asset).takeBack(entity, asset, this);
  }

  Template templateOf(SpawnedAsset asset) {
    return catalog.template(asset.asset());
  }

  long create(Birth birth, Template template) {
    long entity = birth.reservations().reserve();
    commands.build(entity, template, birth.asset(), birth.spawned(), birth.at(), Shelved.class);
    attach(entity, birth);
    return entity;
  }

  /** Returns an idle entity for {@link #wake}, or {@code NONE}. */
  long takeIdle(SpawnedAsset asset) {
    return pools.take(asset, spawned::has);
  }

  /** Brings it back into play. */
  void wake(long entity, Birth birth) {
    commands.set(entity, birth.spawned());
    commands.set(entity, birth.at());
    commands.remove(entity, Idle.class);
    attach(entity, birth);
  }

  private void attach(long entity, Birth birth) {
    if (birth.spawned().follows() && birth.mayMove()) {
      commands.add(entity, FollowsHost.class);
    }
  }

  void shelve(long entity, SpawnedAsset asset) {
    float seconds = catalog.idleSeconds();
    commands.set(entity, new Shelved(seconds, poolOrder.getAsLong(), clock.dueLater(seconds)));
    pools.put(asset, entity);
    commands.add(entity, Idle.class);
    commands.remove(entity, FollowsHost.class);
    commands.remove(entity, Disabled.class);
  }

  /** Tells an entity's host, if that is still the one that spawned it, that it has one fewer. */
  public static void uncount(
      SpawnedView spawned,
      HostStateLookup.Writable hosts,
      HostTimerLookup.Writable timers,
      Timekeeper clock) {
    if (isHeld(spawned.host(), spawned.life(), hosts)) {
      int left = hosts.liveCount(spawned.host()) - 1;
      hosts.setLiveCount(spawned.host(), left);
      if (left == 0) {
        timers.set(spawned.host(), clock.runOut());
      }
    }
  }

  /** Lets go of the entities of a host that has ended. The write has them taken back. */
  public static void release(long host, SpawnedIndex index, SpawnedLookup.Writable spawned) {
    index.forEachWithHost(host, entity -> spawned.setFollows(entity, false));
  }

  /** Returns whether a host and an entity that it has spawned can ever come apart. */
  public static boolean mayMove(long host, SpawnedAsset asset, HostStateLookup hosts) {
    return Kinds.mayStray(asset)
        || (hosts.has(host) && hosts.attachment(host) != Attachment.WORLD_ANCHOR);
  }

  /** Returns the host that moves an entity, or {@code NONE}. */
  public static long carrierOf(long entity, SpawnedLookup spawned, HostStateLookup hosts) {
    return spawned.has(entity)
            && spawned.follows(entity)
            && isHeld(spawned.host(entity), spawned.life(entity), hosts)
        ? spawned.host(entity)
        : Entities.NONE;
  }

  /** Returns whether a host is still in the life that spawned an entity. */
  public static boolean isHeld(long host, long life, HostStateLookup hosts) {
    return hosts.has(host) && hosts.serial(host) == life;
  }
}

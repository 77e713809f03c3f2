package dev.phalanx.host.sim;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Reservations;
import dev.phalanx.Signals;
import dev.phalanx.Template;
import dev.phalanx.host.config.Home;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostKind;
import dev.phalanx.host.config.HostSettings;
import dev.phalanx.host.space.Transform;

/** Gives out and takes back the entities that hosts spawn. */
record EntityStock(
    HostCatalog catalog,
    HostLedger ledger,
    Pools pools,
    SpawnedLookup.Writable spawned,
    Commands commands) {
  private static final Template BATCHED = Template.builder().with(BatchSlot.class).build();
  private static final Activated ACTIVATED = new Activated();

  /** Activates a host's quantity of entities: idle ones where there are any, which moves no row. */
  void activate(
      long host,
      HostConfig config,
      HostStateLookup hosts,
      Transform at,
      double now,
      Reservations reservations,
      Signals<Activated> signals) {
    HostSettings settings = config.settings();
    SpawnedAsset asset = new SpawnedAsset(settings.asset(), config.kind(), config.home());
    boolean isEffect = config.kind() == HostKind.FX;
    Template template = isEffect ? BATCHED : catalog.template(settings.asset());
    for (int index = 0; index < settings.quantity(); index++) {
      Spawned record =
          new Spawned(
              host, hosts.serial(host), hosts.source(host), index, settings.attached(), now, 0, 0);
      long entity = pools.take(asset, spawned::has);
      if (entity == Entities.NONE) {
        entity = reservations.reserve();
        commands.build(entity, template, asset, record, at);
      } else {
        commands.add(entity, template);
        commands.set(entity, record);
        commands.set(entity, at);
        commands.remove(entity, Idle.class);
      }
      if (!isEffect) {
        signals.send(entity, ACTIVATED);
      }
    }
  }

  /** Ends an entity's life. From this moment, hosts that follow it count it as gone. */
  void takeBack(long entity, SpawnedAsset asset) {
    spawned.setLife(entity, 0);
    if (asset.home() == Home.WORLD) {
      commands.destroy(entity);
      return;
    }
    spawned.setIdleLeft(entity, catalog.idleSeconds());
    spawned.setPoolOrder(entity, ledger.nextPoolOrder());
    pools.put(asset, entity);
    commands.add(entity, Idle.class);
  }

  /** Tells an entity's host, if that is still the one that spawned it, that it has one fewer. */
  static void uncount(SpawnedView spawned, HostStateLookup.Writable hosts) {
    if (isHeld(spawned, hosts)) {
      hosts.setLiveCount(spawned.host(), hosts.liveCount(spawned.host()) - 1);
    }
  }

  static boolean isHeld(SpawnedView spawned, HostStateLookup hosts) {
    long host = spawned.host();
    return hosts.has(host)
        && hosts.serial(host) == spawned.life()
        && hosts.status(host) == HostState.Status.ACTIVE;
  }
}

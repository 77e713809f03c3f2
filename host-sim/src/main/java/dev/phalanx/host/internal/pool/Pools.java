package dev.phalanx.host.internal.pool;

import dev.phalanx.Disabled;
import dev.phalanx.Entities;
import dev.phalanx.Lifecycle;
import dev.phalanx.World;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.host.config.ActorConfig;
import dev.phalanx.host.config.AgentConfig;
import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.LootConfig;
import dev.phalanx.host.config.ProjectileConfig;
import dev.phalanx.host.config.SoundConfig;
import dev.phalanx.host.entity.Idle;
import dev.phalanx.host.entity.SpawnedAsset;
import dev.phalanx.host.internal.LinkedLongMap;
import dev.phalanx.host.internal.state.HostState;
import dev.phalanx.host.internal.state.HostStateView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongPredicate;

/**
 * The idle hosts of each config and the idle entities of each asset. The newest is taken first, so
 * that the oldest run out their time and a pool shrinks. It is only an index: a restore rebuilds it
 * from the entities.
 */
@Subsystem
@Transient
public final class Pools implements Lifecycle {
  private static final List<Class<? extends HostConfig>> CONFIGS =
      List.of(
          FxConfig.class,
          ActorConfig.class,
          SoundConfig.class,
          ProjectileConfig.class,
          LootConfig.class,
          AgentConfig.class);

  // By HostConfig or SpawnedAsset. Only the keys of a pool count.
  private final Map<Object, LinkedLongMap<Boolean>> idle = new HashMap<>();

  @Query
  interface AllHosts {
    HostStateView state();
  }

  @Query(
      all = Idle.class,
      any = {Idle.class, Disabled.class})
  interface IdleEntities {
    ShelvedView shelved();

    SpawnedAsset asset();
  }

  Pools() {}

  public void put(Object key, long entity) {
    idle.computeIfAbsent(key, absent -> new LinkedLongMap<>()).put(entity, true);
  }

  /** Returns an idle entity that still exists, or {@code NONE}. */
  public long take(Object key, LongPredicate exists) {
    LinkedLongMap<Boolean> pool = idle.get(key);
    while (pool != null && !pool.isEmpty()) {
      long entity = pool.lastKey();
      pool.remove(entity);
      if (pool.isEmpty()) {
        idle.remove(key);
      }
      if (exists.test(entity)) {
        return entity;
      }
    }
    return Entities.NONE;
  }

  public void remove(Object key, long entity) {
    LinkedLongMap<Boolean> pool = idle.get(key);
    if (pool != null) {
      pool.remove(entity);
      if (pool.isEmpty()) {
        idle.remove(key);
      }
    }
  }

  public int count() {
    return idle.size();
  }

  @Override
  public void afterRestore(World world) {
    Map<Long, Runnable> inPoolOrder = new TreeMap<>();
    Pools_AllHostsQuery.of(world)
        .forEach(
            row -> {
              long host = row.entity();
              if (row.state().status() == HostState.Status.IDLE) {
                inPoolOrder.put(-row.state().serial(), () -> put(configOf(world, host), host));
              }
            });
    Pools_IdleEntitiesQuery.of(world)
        .forEach(
            row -> {
              long entity = row.entity();
              SpawnedAsset asset = row.asset();
              inPoolOrder.put(row.shelved().order(), () -> put(asset, entity));
            });
    idle.clear();
    inPoolOrder.values().forEach(Runnable::run);
  }

  private static HostConfig configOf(World world, long host) {
    return world.get(
        host, CONFIGS.stream().filter(type -> world.has(host, type)).findFirst().get());
  }
}

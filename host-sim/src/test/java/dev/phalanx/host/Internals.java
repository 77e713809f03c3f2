package dev.phalanx.host;

import dev.phalanx.World;
import dev.phalanx.host.internal.frame.BatchSlot;
import dev.phalanx.host.internal.frame.Inherited;
import dev.phalanx.host.internal.pool.Pools;
import dev.phalanx.host.internal.state.HostState;
import dev.phalanx.host.space.Interpolation;
import dev.phalanx.host.space.Motion;

/** Lets tests read the state that the host layer keeps from games. */
public final class Internals {
  private Internals() {}

  public static int hosts(World world) {
    return world.count(HostState.class);
  }

  public static int batchedEffects(World world) {
    return world.count(BatchSlot.class);
  }

  public static int pools(World world) {
    return world.subsystem(Pools.class).count();
  }

  public static String attachment(World world, long host) {
    return world.get(host, HostState.class).attachment().name();
  }

  public static Motion motion(World world, long host) {
    return world.get(host, Inherited.class).motion();
  }

  public static Interpolation easing(World world, long host) {
    return world.get(host, Inherited.class).easing();
  }
}

package dev.phalanx.host;

import dev.phalanx.Disabled;
import dev.phalanx.Lifecycle;
import dev.phalanx.World;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.host.entity.Idle;
import dev.phalanx.host.entity.SpawnedAsset;
import dev.phalanx.host.entity.SpawnedView;
import dev.phalanx.host.internal.kind.EntityStock;
import dev.phalanx.host.internal.pool.ShelvedRef;
import dev.phalanx.host.internal.state.FollowsEntity;
import dev.phalanx.host.internal.state.FollowsHost;
import dev.phalanx.host.internal.state.HostStateLookup;
import dev.phalanx.host.internal.state.HostStateView;
import dev.phalanx.host.internal.state.HostTimer;
import dev.phalanx.host.internal.state.HostTimerRef;
import dev.phalanx.host.internal.state.Timekeeper;
import dev.phalanx.host.internal.step.Handles;

/**
 * Fits a restored world to this one's loop. A save may have been made with steps of another length,
 * and one of release 0.1.0 has neither due steps nor the tags of what follows.
 */
@Subsystem
final class HostResuming implements Lifecycle {
  @Query
  interface Timers {
    HostTimerRef timer();
  }

  @Query(
      all = Idle.class,
      any = {Idle.class, Disabled.class})
  interface IdleEntities {
    ShelvedRef shelved();
  }

  @Query(none = FollowsEntity.class)
  interface UntaggedHosts {
    HostStateView state();
  }

  @Query(none = FollowsHost.class)
  interface UntaggedEntities {
    SpawnedView spawned();

    SpawnedAsset asset();
  }

  @Override
  public void afterRestore(World world) {
    // A timeline's states are from this game as it is now.
    if (!world.isRollingBack()) {
      setTimers(world);
      addTags(world);
    }
  }

  private static void setTimers(World world) {
    Timekeeper clock = world.subsystem(Timekeeper.class);
    float savedStep = clock.stepSeconds();
    world.subsystem(HostLoop.class).setPace(clock);
    boolean isOtherPace = savedStep != clock.stepSeconds();
    HostResuming_TimersQuery.of(world)
        .forEach(
            row -> {
              HostTimerRef timer = row.timer();
              if (timer.due() == HostTimer.NOT_STARTED) {
                timer.setDue(clock.dueIn(timer.seconds()));
              } else if (isOtherPace) {
                timer.setDue(converted(timer.due(), savedStep, clock));
              }
            });
    HostResuming_IdleEntitiesQuery.of(world)
        .forEach(
            row -> {
              ShelvedRef shelved = row.shelved();
              if (shelved.due() == HostTimer.NOT_STARTED) {
                // Unlike a host's seconds, these still include the step that shelved it.
                shelved.setDue(clock.dueIn(shelved.secondsLeft() - clock.stepSeconds()));
              } else if (isOtherPace) {
                shelved.setDue(converted(shelved.due(), savedStep, clock));
              }
            });
  }

  private static long converted(long due, float savedStep, Timekeeper clock) {
    return due == HostTimer.NEVER ? due : clock.dueIn((due - clock.now()) * (double) savedStep);
  }

  private static void addTags(World world) {
    Handles hosts = new Handles();
    HostResuming_UntaggedHostsQuery.of(world)
        .forEach(
            row -> {
              if (row.state().status().isRunning() && row.state().attachment().followsEntity()) {
                hosts.add(row.entity());
              }
            });
    hosts.forEach(host -> world.add(host, FollowsEntity.class));
    Handles entities = new Handles();
    HostStateLookup states = HostStateLookup.of(world);
    HostResuming_UntaggedEntitiesQuery.of(world)
        .forEach(
            row -> {
              if (row.spawned().follows()
                  && EntityStock.mayMove(row.spawned().host(), row.asset(), states)) {
                entities.add(row.entity());
              }
            });
    entities.forEach(entity -> world.add(entity, FollowsHost.class));
  }
}

package dev.phalanx.benchmarks.hosts;

import dev.phalanx.Template;
import dev.phalanx.host.config.Behaviour;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.space.MeshTilt;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Transform;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game does with hosts. In each step, bodies move by their velocities and then the hosts
 * run.
 *
 * @param <E> an agent, a host, or a thing that a host has spawned
 */
interface Skirmish<E> extends AutoCloseable {
  float STEP = 1 / 60f;

  /** Every projectile flies like this. */
  Motion FLIGHT = new Motion(30, 0, 0, 0, 0, 0);

  /**
   * An entity that a host has spawned, named by the host's serial and its place in the quantity.
   */
  record Thing<E>(long serial, int index, E entity, Transform at) {}

  /** Returns a catalog with an asset of each sort. Riders count as patrolling agents. */
  static HostCatalog catalog() {
    return new HostCatalog(0.25f)
        .effect("flash")
        .batchedEffect("spark")
        .actor("banner")
        .sound("horn")
        .projectile("arrow", Template.builder().with(FLIGHT).build())
        .loot("coin", Template.builder().build())
        .agent("rider", Template.builder().with(new Behaviour(BehaviourState.PATROLLING)).build());
  }

  E addAgent(Transform at, Motion motion, @Nullable MeshTilt tilt, BehaviourState state);

  void place(E agent, Transform at);

  /** Destroys an agent or a host, unless it is gone already. */
  void destroy(E entity);

  /** Plays a tree on an agent, a thing or a host or, given null, at its anchor. */
  void play(Play play, @Nullable E on);

  /** Makes a host at once, attached as {@link #play} would. */
  E addHost(HostConfig config, @Nullable E on, Transform anchor);

  /** Says that a thing is done. */
  void end(E thing);

  /** Says that a host's backend object is over. */
  void finish(E host);

  /** Saves and loads the game, so that the backend loses its objects and gets them again. */
  void reload();

  void step();

  /** Returns the things in play, by serial and index. */
  List<Thing<E>> things();

  @Override
  void close();
}

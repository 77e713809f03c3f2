package dev.phalanx.benchmarks.hosts;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Entities;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.host.Host;
import dev.phalanx.host.HostLoop;
import dev.phalanx.host.Hosts;
import dev.phalanx.host.Stages;
import dev.phalanx.host.backend.EffectFinished;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.config.Behaviour;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.entity.Ended;
import dev.phalanx.host.entity.SpawnedView;
import dev.phalanx.host.space.MeshTilt;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.MotionView;
import dev.phalanx.host.space.Transform;
import dev.phalanx.host.space.TransformRef;
import dev.phalanx.host.space.TransformView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game on the host layer. */
final class LayerSkirmish implements Skirmish<Long> {
  @Schema(include = Hosts.class)
  interface Game {}

  @Processor(group = Stages.Move.class)
  static final class Moving {
    @ForEach(parallel = true)
    void move(TransformRef at, MotionView motion, Tick tick) {
      at.setX(at.x() + motion.vx() * tick.delta());
      at.setY(at.y() + motion.vy() * tick.delta());
    }
  }

  @Query
  interface InPlay {
    SpawnedView spawned();

    TransformView transform();
  }

  final World world;
  private final HostLoop loop;
  private final Signals<Play> plays;
  private final int framesPerSecond;
  // The layer keeps this type to itself, and a game would take ids from its backend.
  private final Class<?> hostState;

  /** With 0 frames per second it runs steps alone, as a server does. */
  LayerSkirmish(HostCatalog catalog, HostBackend backend, int threads, int framesPerSecond) {
    this.framesPerSecond = framesPerSecond;
    loop = new HostLoop(backend, STEP, 3, 4);
    world =
        LayerSkirmish_GameSchema.builder()
            .threads(threads)
            .subsystem(HostCatalog.class, catalog)
            .subsystem(HostLoop.class, loop)
            .build();
    plays = world.signals(Play.class);
    hostState =
        world.inspect().types().stream()
            .filter(type -> type.name().endsWith(".HostState"))
            .findFirst()
            .orElseThrow()
            .javaType();
  }

  @Override
  public Long addAgent(Transform at, Motion motion, @Nullable MeshTilt tilt, BehaviourState state) {
    return tilt == null
        ? world.spawn(at, motion, new Behaviour(state))
        : world.spawn(at, motion, new Behaviour(state), tilt);
  }

  @Override
  public void place(Long agent, Transform at) {
    world.set(agent, at);
  }

  @Override
  public void destroy(Long entity) {
    if (world.isAlive(entity)) {
      world.destroy(entity);
    }
  }

  @Override
  public void play(Play play, @Nullable Long on) {
    plays.send(on == null ? Entities.NONE : on, play);
  }

  @Override
  public Long addHost(HostConfig config, @Nullable Long on, Transform anchor) {
    if (on == null) {
      return world.spawn(Host.at(anchor, config));
    }
    return world.spawn(isHost(on) ? Host.under(on, config) : Host.on(on, config));
  }

  @Override
  public void end(Long thing) {
    world.add(thing, Ended.class);
  }

  @Override
  public void finish(Long host) {
    if (isHost(host)) {
      Object id = world.inspect().valuesOf(host, hostState).get("serial");
      world.signals(EffectFinished.class).send(host, new EffectFinished((long) requireNonNull(id)));
    }
  }

  @Override
  public void reload() {
    world.restore(world.snapshot());
  }

  @Override
  public void step() {
    if (framesPerSecond == 0) {
      loop.step();
      return;
    }
    for (int steps = 0; steps == 0; ) {
      steps = loop.frame(1f / framesPerSecond, 1);
    }
  }

  @Override
  public List<Thing<Long>> things() {
    List<Thing<Long>> things = new ArrayList<>();
    LayerSkirmish_InPlayQuery.of(world)
        .forEach(
            row ->
                things.add(
                    new Thing<>(
                        row.spawned().life(),
                        row.spawned().index(),
                        row.entity(),
                        row.transform().get())));
    things.sort(
        Comparator.<Thing<Long>>comparingLong(Thing::serial).thenComparingInt(Thing::index));
    return things;
  }

  @Override
  public void close() {
    world.close();
  }

  private boolean isHost(long entity) {
    return world.isAlive(entity) && world.has(entity, hostState);
  }
}

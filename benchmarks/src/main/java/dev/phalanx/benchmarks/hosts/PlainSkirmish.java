package dev.phalanx.benchmarks.hosts;

import static java.util.Objects.requireNonNull;

import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.config.AgentConfig;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostSettings;
import dev.phalanx.host.config.HostTree;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.config.ProjectileConfig;
import dev.phalanx.host.config.SpawnGate;
import dev.phalanx.host.space.MeshTilt;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The oracle: the host layer's rules with an object per host, as one would write them for one
 * thread and without an entity system. It calls the backend as it goes, and the garbage collector
 * is its pool.
 */
final class PlainSkirmish implements Skirmish<Body> {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private record Request(Play play, @Nullable Body on) {}

  final HostBackend backend;

  /** Children that have become roots in this step. */
  final List<PlainHost> detached = new ArrayList<>();

  /** Hosts whose things must follow or go, once every host has seen them as they were. */
  final List<PlainHost> unsettled = new ArrayList<>();

  private final HostCatalog catalog;
  private final List<PlainHost> roots = new ArrayList<>();
  private final List<Body> bodies = new ArrayList<>();
  private final List<Body> endedThings = new ArrayList<>();
  private final List<Request> requests = new ArrayList<>();
  private final Map<HostSettings, SplittableRandom> streams = new HashMap<>();
  private final int[] agentsByState = new int[BehaviourState.values().length];
  private long steps;
  private long lastSerial;

  PlainSkirmish(HostCatalog catalog, HostBackend backend) {
    this.catalog = catalog;
    this.backend = backend;
  }

  @Override
  public Body addAgent(Transform at, Motion motion, @Nullable MeshTilt tilt, BehaviourState state) {
    Body agent = new Body();
    agent.pose.set(at);
    agent.motion = motion;
    agent.tilt = tilt;
    agent.state = state;
    bodies.add(agent);
    return agent;
  }

  @Override
  public void place(Body agent, Transform at) {
    agent.pose.set(at);
  }

  @Override
  public void destroy(Body entity) {
    if (entity instanceof PlainHost host) {
      host.end(this);
    }
    entity.isGone = true;
  }

  @Override
  public void play(Play play, @Nullable Body on) {
    requests.add(new Request(play, on));
  }

  @Override
  public PlainHost addHost(HostConfig config, @Nullable Body on, Transform anchor) {
    PlainHost host = new PlainHost(config, on, anchor, ++lastSerial, roll(config.settings()));
    if (on instanceof PlainHost parent && !parent.isGone) {
      parent.adopt(host);
    } else if (on != null
        && !on.isGone
        && on.owner != null
        && !on.owner.isGone
        && on.owner.config.settings().attached()) {
      host.carrier = on.owner;
      on.owner.adopt(host);
    } else {
      roots.add(host);
    }
    return host;
  }

  @Override
  public void end(Body thing) {
    endedThings.add(thing);
  }

  @Override
  public void finish(Body entity) {
    if (entity instanceof PlainHost host && host.hasSpawned) {
      host.isFinished = true;
    }
  }

  @Override
  public void reload() {
    roots.forEach(root -> root.visitSubtree(host -> host.despawnObject(backend)));
  }

  @Override
  public void step() {
    moveAndCount();
    for (Request request : requests) {
      plant(catalog.tree(request.play().name()), request.on(), request.play().anchor());
    }
    requests.clear();
    streams.clear();
    steps++;
    for (Body thing : endedThings) {
      if (!thing.isGone) {
        thing.isGone = true;
        requireNonNull(thing.owner).thingsLeft--;
      }
    }
    endedThings.clear();
    PlainHost.updateAll(roots, this, true, false);
    roots.addAll(detached);
    detached.clear();
    for (PlainHost host : unsettled) {
      for (Body thing : host.things) {
        thing.pose.set(host.pose);
        thing.isGone |= host.isGone;
      }
    }
    unsettled.clear();
  }

  @Override
  public List<Thing<Body>> things() {
    List<PlainHost> hosts = new ArrayList<>();
    roots.forEach(root -> root.visitSubtree(hosts::add));
    hosts.sort(Comparator.comparingLong(host -> host.serial));
    List<Thing<Body>> things = new ArrayList<>();
    for (PlainHost host : hosts) {
      for (int index = 0; index < host.things.length; index++) {
        Body thing = host.things[index];
        if (!thing.isGone) {
          things.add(new Thing<>(host.serial, index, thing, thing.pose.toTransform()));
        }
      }
    }
    return things;
  }

  @Override
  public void close() {
    reload();
  }

  Body spawnThing(PlainHost host) {
    Body thing = new Body();
    thing.owner = host;
    thing.pose.set(host.pose);
    if (host.config instanceof ProjectileConfig) {
      thing.motion = FLIGHT;
      bodies.add(thing);
    } else if (host.config instanceof AgentConfig) {
      thing.state = BehaviourState.PATROLLING;
      bodies.add(thing);
    }
    return thing;
  }

  double chance(HostSettings settings) {
    BehaviourState state = settings.state();
    int agents = 0;
    for (int i = 0; i < agentsByState.length; i++) {
      agents += state == null || state.ordinal() == i ? agentsByState[i] : 0;
    }
    SpawnGate gate = settings.gate();
    double share =
        agents <= gate.fewAgents()
            ? 0
            : Math.min(1, (agents - gate.fewAgents()) / (gate.manyAgents() - gate.fewAgents()));
    return gate.probabilityAtFew() * (1 - share) + gate.probabilityAtMany() * share;
  }

  private void moveAndCount() {
    Arrays.fill(agentsByState, 0);
    int kept = 0;
    for (int i = 0; i < bodies.size(); i++) {
      Body body = bodies.get(i);
      if (!body.isGone) {
        body.pose.x += body.motion.vx() * STEP;
        body.pose.y += body.motion.vy() * STEP;
        if (body.state != null) {
          agentsByState[body.state.ordinal()]++;
        }
        if (kept++ != i) {
          bodies.set(kept - 1, body);
        }
      }
    }
    bodies.subList(kept, bodies.size()).clear();
  }

  private void plant(HostTree tree, @Nullable Body on, Transform anchor) {
    PlainHost host = addHost(tree.config(), on, anchor);
    for (HostTree child : tree.children()) {
      plant(child, host, anchor);
    }
  }

  private float roll(HostSettings settings) {
    SplittableRandom stream = streams.computeIfAbsent(settings, this::streamOf);
    return (stream.nextLong() >>> 40) / (float) (1 << 24);
  }

  private SplittableRandom streamOf(HostSettings of) {
    SpawnGate gate = of.gate();
    float[] offset = new float[Pose.FLOATS];
    new Pose().set(of.relative()).writeTo(offset, 0);
    long seed =
        Stream.concat(
                Stream.<Number>of(
                    of.quantity(),
                    of.delay(),
                    of.lifeSpan(),
                    Boolean.compare(of.attached(), false),
                    Boolean.compare(of.interpolated(), false),
                    of.onParentGone().ordinal(),
                    Arrays.asList(BehaviourState.values()).indexOf(of.state()),
                    gate.fewAgents(),
                    gate.probabilityAtFew(),
                    gate.manyAgents(),
                    gate.probabilityAtMany()),
                IntStream.range(0, offset.length).mapToObj(i -> offset[i]))
            .mapToLong(number -> Float.floatToIntBits(number.floatValue()))
            .reduce(mixed(of.seed()) + of.asset().hashCode(), (sum, bits) -> mixed(sum + bits));
    return new SplittableRandom(seed + mixed(steps));
  }

  // SplittableRandom is SplitMix64 too. Its first number from value - gamma is the mixed value.
  private static long mixed(long value) {
    return new SplittableRandom(value - GOLDEN_GAMMA).nextLong();
  }
}

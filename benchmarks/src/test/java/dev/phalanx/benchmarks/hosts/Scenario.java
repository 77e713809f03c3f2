package dev.phalanx.benchmarks.hosts;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.OnParentGone;
import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.HostBuilder;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostTree;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.config.SpawnGate;
import dev.phalanx.host.space.MeshTilt;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A random game that a seed decides, and all that its backend has been told. */
final class Scenario<E> implements HostBackend, AutoCloseable {
  private static final List<String> ASSETS =
      List.of("flash", "spark", "banner", "horn", "arrow", "coin", "rider");
  private static final int TREES = 8;

  /** An op, or a thing in play. */
  record Event(long id, String what, Transform at) {}

  final Skirmish<E> game;

  private final SplittableRandom random;
  private final HostCatalog catalog = Skirmish.catalog();
  private final List<Play> plays = new ArrayList<>();
  private final List<E> agents = new ArrayList<>();
  private final List<E> hosts = new ArrayList<>();
  private final List<Event> events = new ArrayList<>();
  private final Set<Long> live = new HashSet<>();
  private List<Skirmish.Thing<E>> things = List.of();

  Scenario(long seed, BiFunction<HostCatalog, HostBackend, Skirmish<E>> start) {
    random = new SplittableRandom(seed);
    for (int i = 0; i < TREES; i++) {
      plays.add(catalog.define("tree " + i, tree(3)));
    }
    game = start.apply(catalog, this);
    addAgent();
    hosts.add(game.addHost(config(), null, transform()));
  }

  /**
   * Does this many random things and runs a step. Returns its ops in order, and then the things.
   */
  List<Event> step(int actions) {
    events.clear();
    for (int i = 0; i < actions; i++) {
      act();
    }
    if (random.nextInt(20) == 0) {
      game.reload();
    }
    game.step();
    things = game.things();
    things.forEach(
        thing -> events.add(new Event(thing.serial(), "thing " + thing.index(), thing.at())));
    return List.copyOf(events);
  }

  @Override
  public void spawn(BackendObject object, Pose at) {
    assertThat(live.add(object.id())).isTrue();
    events.add(
        new Event(
            object.id(), "spawn " + object.quantity() + " " + object.asset(), at.toTransform()));
  }

  @Override
  public void transform(long id, Pose to) {
    events.add(new Event(id, "transform", to.toTransform()));
  }

  @Override
  public void despawn(BackendObject object) {
    assertThat(live.remove(object.id())).isTrue();
    events.add(new Event(object.id(), "despawn", Transform.IDENTITY));
  }

  @Override
  public void show(long id, Pose eased) {
    assertThat(live.contains(id)).isTrue();
  }

  @Override
  public void close() {
    game.close();
    assertThat(live).isEmpty();
  }

  private void act() {
    switch (random.nextInt(10)) {
      case 0 -> addAgent();
      case 1 -> game.place(recent(agents), transform());
      case 2 -> {
        if (agents.size() > 1 && random.nextBoolean()) {
          game.destroy(agents.remove(random.nextInt(agents.size())));
        } else {
          game.destroy(recent(hosts));
        }
      }
      case 3 -> game.finish(recent(hosts));
      case 4 -> {
        if (!things.isEmpty()) {
          game.end(recent(things).entity());
        }
      }
      case 5, 6 -> hosts.add(game.addHost(config(), target(), transform()));
      default -> game.play(recent(plays).at(transform()), target());
    }
  }

  private void addAgent() {
    Transform lean = transform();
    agents.add(
        game.addAgent(
            transform(),
            random.nextBoolean() ? Motion.NONE : new Motion(6, -3, 0, 0, 0, 0),
            random.nextBoolean() ? null : new MeshTilt(lean.qx(), lean.qy(), lean.qz(), lean.qw()),
            state()));
  }

  private @Nullable E target() {
    return switch (random.nextInt(4)) {
      case 0 -> recent(agents);
      case 1 -> recent(hosts);
      case 2 -> things.isEmpty() ? null : recent(things).entity();
      default -> null;
    };
  }

  private <T> T recent(List<T> all) {
    return all.get(all.size() - 1 - random.nextInt(Math.min(all.size(), TREES)));
  }

  private HostTree tree(int levels) {
    return new HostTree(
        config(),
        Stream.generate(() -> tree(levels - 1))
            .limit(levels == 0 ? 0 : random.nextInt(3))
            .toList());
  }

  private HostConfig config() {
    int asset = random.nextInt(ASSETS.size());
    HostBuilder host =
        catalog
            .host(ASSETS.get(asset))
            .quantity(random.nextInt(4))
            .relative(random.nextBoolean() ? Transform.IDENTITY : transform())
            .attached(random.nextInt(4) != 0)
            .delay(Math.max(0, random.nextInt(-4, 8)) * Skirmish.STEP / 2)
            .lifeSpan(random.nextInt(-6, 24) * Skirmish.STEP / 2)
            .onParentGone(random.nextBoolean() ? OnParentGone.DESTROY : OnParentGone.DETACH)
            .seed(random.nextInt(2));
    if (random.nextInt(4) == 0) {
      host.gate(
          random.nextBoolean() ? null : state(),
          new SpawnGate(1, 0.9f, random.nextInt(1, 20), 0.2f));
    }
    return (asset < 4 && random.nextBoolean() ? host.interpolated() : host).build();
  }

  private BehaviourState state() {
    return random.nextBoolean() ? BehaviourState.PATROLLING : BehaviourState.HIT;
  }

  private Transform transform() {
    double[] n = random.doubles(10, -1, 1).toArray();
    double length = Math.sqrt(n[3] * n[3] + n[4] * n[4] + n[5] * n[5] + n[6] * n[6]);
    return new Transform(
        (float) n[0] * 5,
        (float) n[1] * 5,
        (float) n[2] * 5,
        (float) (n[3] / length),
        (float) (n[4] / length),
        (float) (n[5] / length),
        (float) (n[6] / length),
        (float) n[7] / 4 + 1,
        (float) n[8] / 4 + 1,
        (float) n[9] / 4 + 1);
  }
}

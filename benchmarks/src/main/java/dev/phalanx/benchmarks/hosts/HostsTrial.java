package dev.phalanx.benchmarks.hosts;

import dev.phalanx.OnParentGone;
import dev.phalanx.benchmarks.trial.Trial;
import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostTree;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.config.SpawnGate;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;

/**
 * One step of a fight with about a given number of hosts. Three fifths are trees of three on
 * agents, half of which move; a fifth are anchors; and a fifth are hits and shots that last under a
 * second.
 *
 * @param <E> the game's entities
 */
public final class HostsTrial<E> implements Trial {
  private static final int WARM_UP_STEPS = 500;

  private final HostCatalog catalog = Skirmish.catalog();
  private final Play outfit =
      catalog.define(
          "outfit",
          HostTree.of(
              catalog.host("banner").relative(Transform.at(0, 0, 2)).interpolated().build(),
              HostTree.of(
                  catalog.host("flash").relative(Transform.at(1, 0, 0).facing(1)).build(),
                  HostTree.of(catalog.host("spark").relative(Transform.at(0, 1, 0)).build()))));
  private final Play hit =
      catalog.define(
          "hit",
          HostTree.of(
              catalog
                  .host("spark")
                  .relative(Transform.at(0, 0, 1))
                  .delay(0.1f)
                  .lifeSpan(0.6f)
                  .onParentGone(OnParentGone.DETACH)
                  .build(),
              HostTree.of(
                  catalog
                      .host("horn")
                      .attached(false)
                      .delay(0.2f)
                      .lifeSpan(0.5f)
                      .gate(BehaviourState.ATTACKING, new SpawnGate(0, 1, 20_000, 0.5f))
                      .build())));
  private final Play shot =
      catalog.define(
          "shot",
          catalog
              .host("arrow")
              .delay(0.1f)
              .lifeSpan(0.8f)
              .onParentGone(OnParentGone.DETACH)
              .build());
  private final List<Play> scenery =
      List.of(
          catalog.define("torch", catalog.host("flash").build()),
          catalog.define("hoard", catalog.host("coin").build()));

  private final SplittableRandom random = new SplittableRandom(1);
  private final Checksum backend = new Checksum();
  private final List<E> agents = new ArrayList<>();
  private final Skirmish<E> game;

  private HostsTrial(int hosts, BiFunction<HostCatalog, HostBackend, Skirmish<E>> start) {
    game = start.apply(catalog, backend);
    for (int i = 0; i < hosts / 5; i++) {
      agents.add(recruit());
      game.play(scenery.get(i % 2).at(Transform.at(i, 0, 0)), null);
    }
    for (int step = 0; step < WARM_UP_STEPS; step++) {
      run();
    }
  }

  public static Trial onTheLayer(int hosts) {
    return new HostsTrial<Long>(
        hosts, (catalog, backend) -> new LayerSkirmish(catalog, backend, 1, 0));
  }

  public static Trial onPlainObjects(int hosts) {
    return new HostsTrial<Body>(hosts, PlainSkirmish::new);
  }

  @Override
  public void run() {
    for (int i = 0; i < agents.size() / 500; i++) {
      game.destroy(agents.set(random.nextInt(agents.size()), recruit()));
    }
    for (int i = 0; i < agents.size() / 128; i++) {
      game.play(hit, agents.get(random.nextInt(agents.size())));
      game.play(shot, agents.get(random.nextInt(agents.size())));
    }
    game.step();
  }

  // The two sides round differently, so transforms are left to the test that compares them.
  @Override
  public long digest() {
    return backend.ops + game.things().stream().mapToLong(Skirmish.Thing::serial).sum();
  }

  @Override
  public void close() {
    game.close();
  }

  private E recruit() {
    boolean marches = random.nextBoolean();
    E agent =
        game.addAgent(
            Transform.at(random.nextInt(1000), random.nextInt(1000), 0)
                .facing(random.nextDouble(6)),
            marches ? new Motion(2, 1, 0, 0, 0, 0) : Motion.NONE,
            null,
            marches ? BehaviourState.PATROLLING : BehaviourState.ATTACKING);
    game.play(outfit, agent);
    return agent;
  }

  /** The least that an engine does: it takes a copy of each pose. */
  private static final class Checksum implements HostBackend {
    private final Pose last = new Pose();
    long ops;

    @Override
    public void spawn(BackendObject object, Pose at) {
      transform(object.id() << 20, at);
    }

    @Override
    public void transform(long id, Pose to) {
      last.set(to);
      ops += id;
    }

    @Override
    public void despawn(BackendObject object) {
      ops += object.id() << 40;
    }
  }
}

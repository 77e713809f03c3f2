package dev.phalanx.hostwork;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.host.space.Transform.at;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import dev.phalanx.battle.OpsAudit;
import dev.phalanx.host.HostLoop;
import dev.phalanx.host.HostProcessor;
import dev.phalanx.host.Hosts;
import dev.phalanx.host.Stages;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.HostTree;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.entity.Idle;
import dev.phalanx.host.entity.Spawned;
import dev.phalanx.host.internal.pool.Shelved;
import dev.phalanx.host.internal.state.HostPose;
import dev.phalanx.host.internal.state.HostState;
import dev.phalanx.host.internal.state.HostTimer;
import dev.phalanx.inspect.MethodInfo;
import dev.phalanx.inspect.QueryInfo;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Each loop of a step visits either all that its filter matches, which the inspector counts, or
 * what has been written, which {@link Watching} counts.
 */
class RestingTest {
  private static final int CROWD = 100;

  @Schema(include = Hosts.class)
  interface Game {}

  @Subsystem
  @Transient
  static final class Written {
    final Set<Long> entities = new HashSet<>();
  }

  @Processor(group = Stages.Hosting.class, after = HostProcessor.class)
  static final class Watching {
    @ForEach(changed = {HostState.class, HostPose.class, HostTimer.class})
    void hosts(@EntityId long host, @Write Written written) {
      written.entities.add(host);
    }

    @ForEach(changed = {Spawned.class, Shelved.class})
    void things(@EntityId long thing, @Write Written written) {
      written.entities.add(thing);
    }
  }

  private final HostCatalog catalog =
      new HostCatalog(60).effect("flash").loot("coin", Template.builder().build());
  private final Play waiting = catalog.define("waiting", catalog.host("flash").delay(60).build());
  private final Play hoard = catalog.define("hoard", catalog.host("coin").lifeSpan(60).build());
  private final Play pooled = catalog.define("pooled", catalog.host("coin").lifeSpan(0).build());
  private final Play late = catalog.define("late", catalog.host("flash").delay(5).build());
  private final Play tree =
      catalog.define(
          "tree",
          HostTree.of(
              catalog.host("flash").build(),
              HostTree.of(
                  catalog.host("flash").build(), HostTree.of(catalog.host("flash").build()))));
  private final OpsAudit backend = new OpsAudit(null);
  private final HostLoop loop = new HostLoop(backend, 1);
  private final World world =
      RestingTest_GameSchema.builder()
          .subsystem(HostCatalog.class, catalog)
          .subsystem(HostLoop.class, loop)
          .build();

  @BeforeEach
  void gatherACrowdThatRests() {
    for (Play play : new Play[] {waiting, hoard, pooled, tree}) {
      for (int i = 0; i < CROWD; i++) {
        world.signals(Play.class).send(Entities.NONE, play.at(at(i, 0, 0)));
      }
    }
    steps(4);
  }

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void hostsThatWaitOrLieInAPoolOrHangOnAnAnchorAreNotVisited() {
    assertThat(world.count(HostState.class)).isEqualTo(6 * CROWD);
    assertThat(world.count(Idle.class)).isEqualTo(CROWD);

    assertThat(polled()).isEqualTo(0);
    assertThat(steps(20)).isEqualTo(0);
  }

  @Test
  void aHostIsVisitedInTheStepInWhichItsDelayIsOver() {
    world.signals(Play.class).send(Entities.NONE, late);
    long spawns = backend.spawns();
    steps(1);

    assertThat(steps(4)).isEqualTo(0);
    assertThat(steps(1)).isEqualTo(1);
    assertThat(backend.spawns()).isEqualTo(spawns + 1);
  }

  @Test
  void onlyTheRootOfATreeLooksAtAnEntityUntilItMovesAndNoneOnceItIsGone() {
    long tank = world.spawn(at(1, 0, 0));
    world.signals(Play.class).send(tank, tree);
    steps(3);
    assertThat(polled()).isEqualTo(2); // It is checked, and then placed.
    assertThat(steps(5)).isEqualTo(0);

    world.set(tank, at(2, 0, 0));
    assertThat(steps(2)).isEqualTo(3);
    assertThat(steps(5)).isEqualTo(0);

    world.destroy(tank);
    assertThat(steps(2)).isEqualTo(3);
    assertThat(polled()).isEqualTo(0);
  }

  /** Runs steps, and returns how many hosts and spawned entities were written in them. */
  private int steps(int count) {
    Set<Long> written = world.subsystem(Written.class).entities;
    written.clear();
    for (int step = 0; step < count; step++) {
      loop.step();
    }
    return written.size();
  }

  /** Returns how many visits the loops of a step make whether or not anything has been written. */
  private int polled() {
    return world.inspect().graphs().stream()
        .filter(graph -> graph.name().endsWith("Hosting"))
        .flatMap(graph -> graph.processors().stream())
        .flatMap(processor -> processor.methods().stream())
        .mapToInt(RestingTest::polledBy)
        .sum();
  }

  private static int polledBy(MethodInfo method) {
    QueryInfo query = method.query();
    boolean isLoop = method.annotation().getSimpleName().startsWith("ForEach");
    return query != null && isLoop && !method.skipsChunks() ? query.count() : 0;
  }
}

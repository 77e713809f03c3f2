package dev.phalanx.hostrig;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.OnParentGone.DETACH;
import static dev.phalanx.host.space.Transform.at;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.host.Host;
import dev.phalanx.host.Internals;
import dev.phalanx.host.config.HostBuilder;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostTree;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.space.Motion;
import dev.phalanx.hostrig.Rig.Way;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TreeTest {
  private final Rig rig = new Rig();

  @AfterEach
  void close() {
    rig.close();
  }

  @Test
  void aLostParentDestroysTheWholeSubtreeInOneStep() {
    long tank = playTree(rig.host("banner"));
    rig.world().destroy(tank);
    rig.steps(1);
    assertThat(rig.backend.take()).isEqualTo("despawn 3, despawn 1, despawn 2");
  }

  @Test
  void aChildThatDetachesOutlivesAnExpiredParentAndKeepsItsOwnChildren() {
    long tank = playTree(rig.host("banner").lifeSpan(0));
    long horn = rig.backend.object(2).host();
    rig.world().set(tank, at(50, 0, 0));
    rig.steps(2);
    assertThat(rig.backend.take()).isEqualTo("despawn 1");
    assertThat(rig.world().parent(horn)).isEqualTo(Entities.NONE);
    rig.assertAt("flash", at(1, 2, 3));
  }

  @Test
  void aRootThatDetachesBringsItsTreeToRest() {
    long tank = playTree(rig.host("banner").onParentGone(DETACH));
    rig.world().add(tank, new Motion(4, 0, 0, 0, 0, 0));
    rig.steps(1);
    rig.world().destroy(tank);
    rig.steps(2);
    rig.assertAt("flash", at(2, 2, 3));
    assertThat(Internals.motion(rig.world(), rig.backend.object(3).host())).isEqualTo(Motion.NONE);
  }

  @ParameterizedTest
  @EnumSource
  void aChildOfARecycledHostDoesNotJoinItsNextLife(Way way) {
    Play banner = rig.define(rig.host("banner").lifeSpan(0.5f));
    Play horn = rig.define(rig.host("horn"));
    rig.play(Entities.NONE, banner);
    rig.steps(1);
    long recycled = rig.backend.object(1).host();
    rig.steps(2);
    rig.play(Entities.NONE, banner);
    if (way == Way.PLAYED) {
      rig.play(recycled, horn);
    } else {
      rig.world().spawn(Host.under(recycled, rig.host("horn").build()));
    }
    assertThat(rig.timeline("horn", 2)).isEqualTo("00");
    assertThat(rig.backend.live.values().iterator().next().host()).isEqualTo(recycled);
  }

  @Test
  void aHostOnADeadParentNeverSpawnsAndIsCleanedUp() {
    World world = rig.world();
    HostConfig horn = rig.host("horn").onParentGone(DETACH).build();
    long dead = world.spawn(Host.at(at(0, 0, 0), horn));
    world.destroy(dead);
    world.spawn(Host.under(dead, horn));
    world.spawn(Host.on(dead, horn));
    world.commands().spawn(Host.under(dead, horn));
    rig.steps(1);
    assertThat(rig.backend.take()).isEmpty();
    assertThat(world.count()).isEqualTo(0);
  }

  @ParameterizedTest
  @EnumSource
  void aHostOnARiderKeepsUpWithTheMountAndEndsWithTheRider(Way way) {
    HostBuilder horn = rig.host("horn").relative(at(0, 0, 1));
    Play play = rig.define(horn);
    World world = rig.world();
    long mount = world.spawn(at(0, 0, 0));
    world.spawn(Host.on(mount, rig.host("rider").relative(at(0, 2, 0)).build()));
    rig.steps(1);
    long rider = rig.entities("rider").get(0);
    if (way == Way.PLAYED) {
      rig.play(rider, play);
    } else {
      world.spawn(Host.on(rider, horn.build()));
    }
    for (int x = 1; x < 4; x++) {
      world.set(mount, at(x, 0, 0));
      rig.steps(1);
      rig.assertAt("horn", at(x, 2, 1));
    }
    world.destroy(mount);
    assertThat(rig.timeline("horn", 1)).isEqualTo("0");
  }

  @Test
  void aHostIsATemplateThatTakesMorePartsAndSpawnsInBulk() {
    Template horn = Host.at(at(1, 0, 0), rig.host("horn").build());
    long charged = rig.world().spawn(horn, new Rig.Charge(2));
    rig.world().spawnMany(horn, 2);
    rig.steps(1);
    assertThat(rig.backend.live.keySet()).containsExactly(1L, 2L, 3L);
    assertThat(rig.backend.object(1).host()).isEqualTo(charged);
    assertThat(rig.world().get(charged, Rig.Charge.class).left()).isEqualTo(2);
  }

  @Test
  void aDeepChainResolvesInOneStep() {
    HostConfig link = rig.host("horn").relative(at(1, 0, 0)).build();
    long host = rig.world().spawn(Host.at(at(0, 0, 0), link));
    for (int depth = 1; depth < 5000; depth++) {
      host = rig.world().spawn(Host.under(host, link));
    }
    rig.steps(1);
    assertThat(rig.things("horn").get(4999)).isEqualTo(at(5000, 0, 0));
  }

  /** Plays a root, a child that detaches and a grandchild on a new entity, and returns that. */
  private long playTree(HostBuilder root) {
    Play play =
        rig.catalog.define(
            "tree",
            HostTree.of(
                root.relative(at(1, 0, 0)).build(),
                HostTree.of(
                    rig.host("horn").relative(at(0, 2, 0)).onParentGone(DETACH).build(),
                    HostTree.of(rig.host("flash").relative(at(0, 0, 3)).interpolated().build()))));
    long tank = rig.world().spawn(at(0, 0, 0));
    rig.play(tank, play);
    rig.steps(1);
    assertThat(rig.backend.take()).isEqualTo("spawn 3, spawn 1, spawn 2");
    return tank;
  }
}

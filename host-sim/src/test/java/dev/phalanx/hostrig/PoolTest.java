package dev.phalanx.hostrig;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.host.space.Transform.at;

import dev.phalanx.Disabled;
import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.host.Host;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.entity.Activated;
import dev.phalanx.host.entity.Ended;
import dev.phalanx.host.entity.Idle;
import dev.phalanx.host.entity.Spawned;
import dev.phalanx.host.space.Transform;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PoolTest {
  private final Rig rig = new Rig();

  @AfterEach
  void close() {
    rig.close();
  }

  @ParameterizedTest
  @CsvSource({"flash,1", "spark,3", "banner,1", "horn,1", "arrow,3", "coin,3", "rider,1"})
  void aPoolShrinksToNothingAfterItsIdleTime(String asset, int idle) {
    rig.play(Entities.NONE, rig.define(rig.host(asset).quantity(2).lifeSpan(0)));
    rig.steps(5);
    assertThat(rig.world().count()).isEqualTo(idle);
    rig.steps(1);
    assertThat(rig.world().count()).isEqualTo(0);
  }

  @Test
  void aPoolKeepsItsIdleTimeInALoopWithAnotherStep() {
    rig.play(Entities.NONE, rig.define(rig.host("coin").lifeSpan(0)));
    rig.steps(2);
    try (Rig faster = new Rig(Rig.STEP / 2)) {
      faster.world().restore(rig.world().snapshot());
      faster.steps(6);
      assertThat(faster.world().count()).isEqualTo(2);
      faster.steps(1);
      assertThat(faster.world().count()).isEqualTo(0);
    }
  }

  @Test
  void aReusedEntityGetsTheDefaultsOfItsTemplateAgain() {
    rig.catalog.loot(
        "gem", Template.builder().with(Rig.Charge.class).with(Transform.class).build());
    Play gem = rig.define(rig.host("gem"));
    rig.play(Entities.NONE, gem);
    rig.steps(1);
    long first = rig.entities("gem").get(0);
    rig.world().set(first, new Rig.Charge(5));
    rig.world().add(first, Ended.class);
    rig.play(Entities.NONE, gem.at(at(9, 0, 0)));
    rig.steps(1);

    assertThat(rig.entities("gem")).containsExactly(first);
    assertThat(rig.world().get(first, Rig.Charge.class).left()).isEqualTo(0);
    rig.assertAt("gem", at(9, 0, 0));
  }

  @Test
  void aPoolShrinksToWhatIsStillUsed() {
    Play spark = rig.define(rig.host("spark").lifeSpan(0));
    for (int i = 0; i < 10; i++) {
      rig.play(Entities.NONE, spark);
    }
    for (int round = 0; round < 4; round++) {
      rig.steps(2);
      rig.play(Entities.NONE, spark);
    }
    assertThat(rig.world().count()).isEqualTo(2);
  }

  @Test
  void aBatchedEffectIsReusedAndAnEmptyPoolMakesMore() {
    Play spark = rig.define(rig.host("spark").quantity(3).lifeSpan(0));
    rig.play(Entities.NONE, spark);
    rig.steps(1);
    List<Long> rows = rig.entities("spark");
    rig.steps(1);
    assertThat(rig.world().count(Idle.class)).isEqualTo(3);
    rig.play(Entities.NONE, spark.at(at(7, 0, 0)));
    rig.steps(1);
    assertThat(rig.entities("spark")).containsExactlyElementsIn(rows);
    assertThat(rig.things("spark")).containsExactly(at(7, 0, 0), at(7, 0, 0), at(7, 0, 0));
    assertThat(rig.world().count()).isEqualTo(4);
    rig.play(Entities.NONE, spark);
    rig.play(Entities.NONE, spark);
    assertThat(rig.timeline("spark", 1)).isEqualTo("6");
  }

  @Test
  void aTrailDoesNotFollowAnArrowIntoItsNextLife() {
    Play shot = rig.define(rig.host("arrow"));
    Play trail = rig.define(rig.host("flash"));
    Play smoke = rig.define(rig.host("banner").onParentGone(OnParentGone.DETACH));
    Play late = rig.define(rig.host("horn"));
    World world = rig.world();
    List<Long> activated = new ArrayList<>();
    world.subscribe(Activated.class, (entity, signal) -> activated.add(entity));
    rig.play(Entities.NONE, shot.at(at(1, 0, 0)));
    rig.steps(1);
    long arrow = rig.entities("arrow").get(0);
    rig.play(arrow, trail);
    rig.play(arrow, smoke);
    rig.steps(1);
    rig.assertAt("flash", at(1, 0, 0));

    world.set(arrow, new Rig.Charge(0));
    world.add(arrow, Ended.class);
    rig.play(arrow, late);
    rig.play(Entities.NONE, shot.at(at(9, 0, 0)));
    rig.steps(2);
    assertThat(activated).containsExactly(arrow, arrow);
    assertThat(world.get(arrow, Rig.Charge.class).left()).isEqualTo(3);
    rig.assertAt("arrow", at(9, 0, 0));
    rig.assertAt("banner", at(1, 0, 0));
    assertThat(rig.backend.take()).isEqualTo("spawn 2, spawn 3, despawn 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"arrow", "coin", "rider", "spark"})
  void aHostEndsWithTheLastOfItsEntities(String asset) {
    World world = rig.world();
    long host = world.spawn(Host.at(at(0, 0, 0), rig.host(asset).quantity(2).build()));
    rig.steps(1);
    world.destroy(rig.entities(asset).get(0));
    rig.steps(1);
    assertThat(world.isAlive(host)).isTrue();
    world.add(rig.entities(asset).get(0), Ended.class);
    rig.steps(1);
    assertThat(world.isAlive(host)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"flash", "spark", "banner", "horn", "arrow", "coin", "rider"})
  void destroyingAHostCleansUpWhatItSpawned(String asset) {
    long host = rig.world().spawn(Host.at(at(0, 0, 0), rig.host(asset).build()));
    assertThat(rig.timeline(asset, 1)).isEqualTo("1");
    rig.world().destroy(host);
    assertThat(rig.timeline(asset, 1)).isEqualTo("0");
  }

  @Test
  void anIdleEntityMatchesOnlyFiltersThatNameIdle() {
    long arrow = idleArrow(rig.define(rig.host("arrow")));
    assertThat(rig.entities("arrow")).isEmpty();
    assertThat(rig.world().count(Rig.Charge.class)).isEqualTo(0);
    assertThat(rig.world().count(Rig.Charge.class, Idle.class)).isEqualTo(1);
    assertThat(rig.world().get(arrow, Rig.Charge.class).left()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"true,0", "true,1", "false,0", "false,1"})
  void aLateTagDoesNotReachTheNextLife(boolean ends, int wait) {
    Play shot = rig.define(rig.host("arrow"));
    long arrow = idleArrow(shot);
    rig.world().add(arrow, ends ? Ended.class : Disabled.class);
    rig.world().restore(rig.world().snapshot());
    rig.steps(wait);
    rig.play(Entities.NONE, shot);
    assertThat(rig.timeline("arrow", 6)).isEqualTo("111111");
    assertThat(rig.entities("arrow")).containsExactly(arrow);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aDisabledEntityIsStillTakenBack(boolean ends) {
    World world = rig.world();
    long host = world.spawn(Host.at(at(0, 0, 0), rig.host("arrow").build()));
    rig.steps(1);
    long arrow = rig.entities("arrow").get(0);
    world.add(arrow, Disabled.class);
    if (ends) {
      world.add(arrow, Ended.class);
    } else {
      world.destroy(host);
    }
    rig.steps(1);
    assertThat(world.has(arrow, Idle.class)).isTrue();
    assertThat(world.has(arrow, Disabled.class)).isFalse();
    rig.steps(6);
    assertThat(world.count()).isEqualTo(0);
  }

  @Test
  void anEntityWithChildrenIsDestroyedAndNotPooled() {
    Template flame = Template.builder().with(Rig.Charge.class).build();
    rig.catalog.projectile("torch", Template.builder().child(flame).build());
    Play torch = rig.define(rig.host("torch"));
    World world = rig.world();
    for (int life = 0; life < 2; life++) {
      rig.play(Entities.NONE, torch);
      rig.steps(1);
      long entity = rig.entities("torch").get(0);
      assertThat(world.children(entity)).hasLength(1);
      world.add(entity, Ended.class);
      rig.steps(1);
      assertThat(world.isAlive(entity)).isFalse();
      assertThat(world.count(Rig.Charge.class)).isEqualTo(0);
    }
    rig.steps(6);
    assertThat(world.count()).isEqualTo(0);
  }

  private long idleArrow(Play shot) {
    rig.play(Entities.NONE, shot);
    rig.steps(1);
    long arrow = rig.entities("arrow").get(0);
    rig.world().add(arrow, Ended.class);
    rig.steps(1);
    return arrow;
  }

  @Test
  void whatTheGameDestroysInAPoolIsPassedOver() {
    Play coin = rig.define(rig.host("coin").lifeSpan(0));
    rig.play(Entities.NONE, coin);
    rig.steps(1);
    long idle = rig.entities("coin").get(0);
    rig.steps(1);
    rig.world().destroy(rig.world().get(idle, Spawned.class).host());
    rig.world().destroy(idle);
    rig.play(Entities.NONE, coin);
    assertThat(rig.timeline("coin", 2)).isEqualTo("10");
  }
}

package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.replication.Game.at;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.gameplay.replication.Game.Cloaked;
import dev.phalanx.gameplay.replication.Game.Global;
import dev.phalanx.gameplay.replication.Game.Health;
import dev.phalanx.gameplay.replication.Game.Label;
import dev.phalanx.gameplay.replication.Game.Pos;
import dev.phalanx.gameplay.replication.Game.Serial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BubbleTest {
  @Test
  void entersAtTheEdgeAndLeavesPastTheMargin() {
    Rig rig = new Rig();
    Player player = rig.join();
    long entity = rig.world.spawn(at(101));
    List<Integer> counts = new ArrayList<>();

    for (float x : new float[] {101, 100, 109, 111, 109, -100, Float.NaN, 0}) {
      rig.world.set(entity, at(x));
      rig.step();
      counts.add(player.world.count());
    }
    rig.world.destroy(entity);
    rig.step();

    assertThat(counts).containsExactly(0, 1, 1, 0, 0, 1, 0, 1).inOrder();
    assertThat(player.news())
        .containsExactly("add", "remove", "add", "remove", "add", "remove")
        .inOrder();
  }

  @Test
  void aThirdAxisCounts() {
    Rig rig = new Rig(server -> server.position(Pos.class, "x", "y", "floor"));
    Player player = rig.join();
    rig.world.spawn(new Pos(60, 0, 80), new Serial(1));
    rig.world.spawn(new Pos(60, 0, 81), new Serial(2));

    rig.step();

    assertThat(player.state().keySet()).containsExactly(1);
  }

  @Test
  void farEntitiesAreSentLessOften() {
    Rig rig = new Rig();
    Player player = rig.join();
    long near = rig.world.spawn(at(5), Serial.class);
    long far = rig.world.spawn(at(50), Health.class);
    rig.step();

    for (int i = 1; i <= 12; i++) {
      rig.world.set(near, new Serial(i));
      rig.world.set(far, new Health(i));
      rig.step();
    }

    assertThat(Collections.frequency(player.events, "modify [Serial]")).isEqualTo(12);
    assertThat(Collections.frequency(player.events, "modify [Health]")).isEqualTo(3);
  }

  @Test
  void aBubbleOutlivesItsViewer() {
    Rig rig = new Rig();
    Player player = rig.join();
    rig.world.remove(rig.viewer, Cloaked.class);
    rig.world.add(rig.viewer, new Serial(1));
    rig.step();
    assertThat(player.client.viewer()).isEqualTo(player.replica(1));

    rig.world.destroy(rig.viewer);
    rig.world.spawn(at(5), new Serial(2));
    rig.world.spawn(Global.class, new Serial(3));
    rig.step();
    assertThat(player.state().keySet()).containsExactly(2, 3);
    assertThat(player.client.viewer()).isEqualTo(Entities.NONE);

    rig.server.clients().get(0).setViewer(Entities.NONE);
    rig.step();
    assertThat(player.state().keySet()).containsExactly(3);
  }

  @Test
  void whatSpawnsOrMovesInIsFoundAtOnceInALargeWorld() {
    Rig rig = new Rig();
    Player player = rig.join();
    long[] far = rig.world.spawnMany(Template.builder().with(at(9999)).build(), 100_000);

    for (int i = 0; i < 20; i++) {
      long arrow = rig.world.spawn(at(1));
      rig.world.set(far[i * 4999], at(99));
      rig.step();
      assertThat(player.world.count()).isEqualTo(2);
      rig.world.destroy(arrow);
      rig.world.set(far[i * 4999], at(9999));
    }

    assertThat(Collections.frequency(player.events, "add")).isEqualTo(40);
  }

  @Test
  void aSweepLetsInSoManyAtATime() {
    Rig rig = new Rig(server -> server.sweep(10));
    Player player = rig.join();
    rig.world.spawnMany(Template.builder().with(at(1)).build(), 35);

    for (int i = 1; i <= 4; i++) {
      rig.step();
      assertThat(player.world.count()).isEqualTo(Math.min(35, 10 * i));
    }
  }

  @Test
  void withNoSweepOnlyWhatIsAnnouncedEnters() {
    Rig rig = new Rig(server -> server.sweep(0));
    Player player = rig.join();
    rig.world.spawn(at(1), new Serial(1));
    rig.server.announce(rig.world.spawn(at(1), new Serial(2)));
    rig.server.announce(rig.world.spawn(at(200), new Serial(3)));

    rig.step(2);

    assertThat(player.state().keySet()).containsExactly(2);
  }

  @Test
  void bubblesMayBeAnyDistanceApart() {
    Rig rig = new Rig();
    float[] places = {0, -150, 3e9f, 1e19f, -Float.MAX_VALUE};
    IntStream.range(0, places.length).forEach(unused -> rig.join());
    rig.step();
    for (int i = 0; i < places.length; i++) {
      rig.remote(i).setViewer(rig.world.spawn(at(places[i])));
      rig.world.spawn(new Pos(places[i], 100, 0));
    }

    rig.step();

    rig.players.forEach(player -> assertThat(player.world.count()).isEqualTo(2));
  }

  @Test
  void everyoneGetsATurnUnderATightBudget() {
    Rig rig = new Rig(server -> server.bytesPerUpdate(48));
    Player player = rig.join();
    long[] busy =
        rig.world.spawnMany(Template.builder().with(at(1)).with(Health.class).build(), 30);
    long far = rig.world.spawn(at(90), new Serial(1));
    long doomed = rig.world.spawn(at(90), new Serial(2));

    for (int i = 1; i <= 60; i++) {
      for (long entity : busy) {
        rig.world.set(entity, new Health(i));
      }
      if (i == 40) {
        assertThat(player.replica(2)).isNotEqualTo(Entities.NONE);
        rig.world.set(far, new Serial(3));
        rig.world.destroy(doomed);
        rig.world.spawn(at(90), new Serial(4));
      }
      assertThat(rig.step()).isAtMost(48);
    }

    assertThat(player.replica(2)).isEqualTo(Entities.NONE);
    assertThat(List.of(player.replica(3), player.replica(4))).doesNotContain(Entities.NONE);
  }

  @Test
  void anEntityLargerThanTheBudgetTakesSeveralUpdates() {
    Rig rig = new Rig(server -> server.bytesPerUpdate(100));
    Player player = rig.join();
    Label label = new Label("x".repeat(1024), null);
    rig.world.spawn(at(1), new Serial(1), label);

    for (int i = 0; i < 10; i++) {
      assertThat(rig.step()).isEqualTo(100);
      assertThat(player.world.count()).isEqualTo(0);
    }
    rig.step();

    assertThat(player.world.get(player.replica(1), Label.class)).isEqualTo(label);
  }

  @Test
  void aSlowClientIsSkippedHoldsLittleAndCatchesUp() {
    Rig rig = new Rig();
    Player slow = rig.join();
    Player quick = rig.join();
    long entity = rig.world.spawn(at(1), new Serial(0));
    rig.step();
    rig.serverEnds.get(0).isWritable = false;

    for (int i = 100; i <= 300; i++) {
      rig.world.destroy(entity);
      entity = rig.world.spawn(at(1), new Serial(i));
      assertThat(rig.step()).isEqualTo(0);
      assertThat(quick.state().keySet()).containsExactly(i);
      assertThat(rig.server.trackedEntities()).isEqualTo(3);
    }
    rig.serverEnds.get(0).isWritable = true;
    rig.step();

    assertThat(slow.news()).containsExactly("add", "remove", "add").inOrder();
    assertThat(slow.state()).isEqualTo(quick.state());
  }
}

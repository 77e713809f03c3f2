package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.replication.Game.at;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.gameplay.replication.Game.Boss;
import dev.phalanx.gameplay.replication.Game.Serial;
import dev.phalanx.gameplay.replication.Game.Target;
import dev.phalanx.gameplay.replication.Game.Team;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Replicas that belong together: by a field, as parent and child, or by a shared value. */
class FamilyTest {
  private final Rig rig = new Rig();
  private final World world = rig.world;
  private final Player player = rig.join();

  @Test
  void observersMeetOnlyWholeReplicasEvenInACycle() {
    long old = world.spawn(at(1), new Serial(1));
    rig.step();
    long first = world.spawn(at(1), new Serial(2));
    long second = world.spawn(at(1), new Serial(3), new Target(first));
    world.add(first, new Target(second));
    world.add(old, new Target(second));
    world.spawn(at(1), Boss.class, ChildOf.parent(second));

    rig.step();

    assertThat(player.diary())
        .containsExactly("whole: true", "whole: true", "whole: true", "has a parent: true");
  }

  @Test
  void aChildOutlivesAParentThatOnlyLeavesTheBubble() {
    long parent = world.spawn(at(1), new Serial(1));
    world.spawn(at(1), new Serial(2), ChildOf.parent(parent));
    rig.step();
    long child = player.replica(2);
    assertThat(player.world.parent(child)).isEqualTo(player.replica(1));
    player.news();

    world.set(parent, at(500));
    rig.step();
    assertThat(player.world.parent(child)).isEqualTo(Entities.NONE);
    assertThat(player.news()).containsExactly("remove", "modify [ChildOf]").inOrder();

    world.set(parent, at(1));
    rig.step();
    assertThat(player.world.parent(child)).isEqualTo(player.replica(1));

    world.destroy(parent);
    rig.step();
    assertThat(player.world.count()).isEqualTo(0);
  }

  @Test
  void aLinkThatIsTurnedRoundWaitsForTheFarEnd() {
    long near = world.spawn(at(1), new Serial(1));
    long far = world.spawn(at(50), new Serial(2), ChildOf.parent(near));
    rig.step();

    world.setParent(far, Entities.NONE);
    world.setParent(near, far);
    rig.step();
    assertThat(player.world.parent(player.replica(1))).isEqualTo(Entities.NONE);
    rig.step(3);

    assertThat(player.state()).isEqualTo(Player.describe(world, List.of(near, far)));
  }

  @Test
  void equalSharedValuesAreOneOnTheClientToo() {
    world.spawn(at(1), new Serial(1), new Team(7));
    long turncoat = world.spawn(at(1), new Serial(2), new Team(8));
    rig.step();

    world.set(turncoat, new Team(7));
    rig.step();
    assertThat(player.world.get(player.replica(2), Team.class))
        .isSameInstanceAs(player.world.get(player.replica(1), Team.class));

    world.remove(turncoat, Team.class);
    rig.step();
    assertThat(player.world.count(Team.class)).isEqualTo(1);
  }
}

package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.replication.Game.at;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.gameplay.replication.Game.Marker;
import dev.phalanx.gameplay.replication.Game.Orbit;
import dev.phalanx.gameplay.replication.Game.Poison;
import dev.phalanx.gameplay.replication.Game.Serial;
import dev.phalanx.gameplay.replication.Game.Tether;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Sparse fragments, indexes and {@code onGone} on a client. */
class RelationsTest {
  private final Rig rig = new Rig();
  private final World world = rig.world;
  private final Player player = rig.join();
  private final World client = player.world;
  private final long snake = world.spawn(at(1), new Serial(1));
  private final long victim = world.spawn(at(2), new Serial(2));

  @Test
  void aSparseFragmentComesChangesAndGoesAndTheIndexFollows() {
    Game_PoisonIndex index = Game_PoisonIndex.of(client);
    step();
    assertThat(index.withDose(3)).isEmpty();

    world.add(victim, new Poison(3, snake, 9));
    assertThat(step()).containsExactly("modify [Poison]");
    assertThat(client.get(player.replica(2), Poison.class))
        .isEqualTo(new Poison(3, player.replica(1), 0));
    assertThat(index.withDose(3)).asList().containsExactly(player.replica(2));

    world.set(victim, new Poison(4, snake, 9));
    assertThat(step()).containsExactly("modify [Poison]");
    assertThat(index.withDose(3)).isEmpty();
    assertThat(index.withDose(4)).asList().containsExactly(player.replica(2));

    world.remove(victim, Poison.class);
    assertThat(step()).containsExactly("modify [Poison]");
    assertThat(index.withDose(4)).isEmpty();
  }

  @Test
  void aSparseFragmentCanBeThePosition() {
    Rig orbits = new Rig(server -> server.position(Orbit.class, "x", "y"));
    orbits.world.add(orbits.viewer, new Orbit(500, 0));
    Player watcher = orbits.join();
    orbits.world.spawn(new Serial(1), at(0));
    orbits.world.spawn(new Serial(2), new Orbit(0, 0));
    long moon = orbits.world.spawn(new Serial(3), new Orbit(501, 0));

    orbits.step();
    assertThat(watcher.state().keySet()).containsExactly(3);
    orbits.world.remove(moon, Orbit.class);
    orbits.step();
    assertThat(watcher.state()).isEmpty();
  }

  @Test
  void aHolderKeepsItselfAndItsFragmentsWhileWhatItNamesIsOutsideTheBubble() {
    world.add(victim, new Poison(3, snake, 0));
    world.add(victim, new Tether(snake));
    step();
    long replica = player.replica(2);
    client.set(replica, new Poison(3, player.replica(1), 77));

    world.set(snake, at(1000));
    assertThat(step()).containsExactly("remove", "modify [Poison, Tether]").inOrder();
    assertThat(client.get(replica, Poison.class)).isEqualTo(new Poison(3, Entities.NONE, 77));
    assertThat(client.get(replica, Tether.class)).isEqualTo(new Tether(Entities.NONE));

    world.set(snake, at(1));
    assertThat(step()).containsExactly("add", "modify [Poison, Tether]").inOrder();
    assertThat(Game_TetherIndex.of(client).withAnchor(player.replica(1)))
        .asList()
        .containsExactly(replica);
  }

  @Test
  void aHolderThatLetsGoInTheFrameInWhichItsAnchorDiesLivesOn() {
    long third = world.spawn(at(3), new Serial(3), new Tether(snake));
    world.add(victim, new Tether(snake));
    step();

    world.remove(victim, Tether.class);
    world.set(third, new Tether(victim));
    world.destroy(snake);

    assertThat(step()).containsExactly("remove", "modify [Tether]", "modify [Tether]");
    assertThat(client.has(player.replica(2), Tether.class)).isFalse();
    assertThat(client.get(player.replica(3), Tether.class).anchor()).isEqualTo(player.replica(2));
  }

  @Test
  void whatOnGoneDoesOnTheServerArrivesOnce() {
    world.add(victim, new Poison(3, snake, 0));
    world.spawn(at(3), new Serial(3), new Tether(snake));
    step();

    world.destroy(snake);

    assertThat(step()).containsExactly("remove", "remove", "modify [Poison]").inOrder();
    assertThat(client.count()).isEqualTo(1);
    assertThat(client.count(Poison.class)).isEqualTo(0);
  }

  @Test
  void theGamesOwnHoldersGoWithAReplica() {
    step();
    long marker = client.spawn(new Marker(player.replica(1)));

    world.set(snake, at(1000));
    step();

    assertThat(client.isAlive(marker)).isFalse();
  }

  @Test
  void whatWentWithAReplicaThatTheGameDestroyedComesBack() {
    world.add(victim, new Poison(3, snake, 0));
    long third = world.spawn(at(3), new Serial(3), new Tether(snake));
    step();

    client.destroy(player.replica(1));
    assertThat(client.count()).isEqualTo(1);
    step();

    assertThat(player.state()).isEqualTo(Player.describe(world, List.of(snake, victim, third)));
  }

  /** Returns the client's news. Its flush would act on any dead handle that it was left with. */
  private List<String> step() {
    rig.step();
    client.flush();
    return player.news();
  }
}

package dev.phalanx.tests.picking;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static java.util.Objects.requireNonNull;

import dev.phalanx.World;
import java.util.ArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SingleRowsTest {
  private final World world = GameSchema.builder().build();
  private final PlayersQuery players = PlayersQuery.of(world);

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void singleIsTheOneMatchOrThrowsWithTheCount() {
    world.spawn(new Depth(1));
    assertRefused(IllegalStateException.class, players::single, "0 match Players");
    long player = world.spawn(new Depth(12), Player.class, new Team(3));

    assertThat(players.single().entity()).isEqualTo(player);
    assertThat(players.single().isDeep()).isTrue();
    assertThat(players.single().team()).isEqualTo(new Team(3));
    assertThat(players.single().glow()).isNull();

    world.spawn(Depth.class, Player.class);
    assertRefused(IllegalStateException.class, players::single, "2 match Players");
  }

  @Test
  void getRefusesAnEntityThatDoesNotMatch() {
    long other = world.spawn(Depth.class);
    assertRefused(
        IllegalArgumentException.class, () -> players.get(other), "does not match Players");
    world.destroy(other);
    assertRefused(IllegalArgumentException.class, () -> players.get(other), "not alive");
  }

  @Test
  void aKeptRowFollowsItsEntityUntilThatDies() {
    long first = world.spawn(new Depth(1), Player.class);
    long second = world.spawn(new Depth(2), Player.class);
    PlayersQuery.Row row = players.get(second);
    DepthRef depth = row.depth();

    world.destroy(first);
    world.spawn(new Depth(3), Player.class);
    world.add(second, new Team(7));
    world.add(second, new Glow(4));
    world.tick(0);
    depth.setValue(depth.value() + 10);

    assertThat(world.get(second, Depth.class)).isEqualTo(new Depth(12));
    assertThat(row.team()).isEqualTo(new Team(7));
    assertThat(requireNonNull(row.glow()).get()).isEqualTo(new Glow(4));
    world.destroy(second);
    assertRefused(IllegalArgumentException.class, depth::value, "not alive");
  }

  @Test
  void writesThroughARowCountAsChanges() {
    long read = world.spawn(Depth.class, Player.class, new Bag(new ArrayList<>()));
    long written = world.spawn(Depth.class, Player.class, new Bag(new ArrayList<>()));
    world.tick(0);
    Seen seen = world.subsystem(Seen.class);
    seen.depths.clear();
    seen.bags.clear();

    players.get(written).depth().setValue(players.get(read).depth().value() + 1);
    requireNonNull(players.get(written).bag()).items().add("key");
    world.tick(0);

    assertThat(seen.depths).containsExactly(written);
    assertThat(seen.bags).containsExactly(written);
  }
}

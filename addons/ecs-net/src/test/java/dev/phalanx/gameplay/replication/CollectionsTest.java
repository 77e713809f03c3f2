package dev.phalanx.gameplay.replication;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.gameplay.replication.Game.at;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.gameplay.replication.Game.Claim;
import dev.phalanx.gameplay.replication.Game.Claims;
import dev.phalanx.gameplay.replication.Game.Gait;
import dev.phalanx.gameplay.replication.Game.Item;
import dev.phalanx.gameplay.replication.Game.Serial;
import dev.phalanx.gameplay.replication.Game.Squad;
import dev.phalanx.gameplay.replication.Game.Stamp;
import dev.phalanx.gameplay.replication.Game.Wares;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class CollectionsTest {
  private final Rig rig =
      new Rig(List.of(Serial.class, Wares.class, Squad.class, Claims.class), server -> server);
  private final World world = rig.world;
  private final Player player = rig.join();
  private final long entity = world.spawn(at(1), new Serial(1), Wares.class);

  private <T> T got(Class<T> type) {
    assertThat(player.client.disconnectReason()).isNull();
    return player.world.get(player.replica(1), type);
  }

  private void change(Consumer<Wares> change) {
    Wares wares = new Wares();
    change.accept(wares);
    world.set(entity, wares);
  }

  @Test
  void collectionsAndVectorsArriveAndThenCostNothing() {
    List<Item> items =
        Arrays.asList(
            new Item("né", Gait.RUN, Arrays.asList(-0d, null)), null, new Item(null, null, null));
    change(
        wares -> {
          wares.at.y = 2;
          wares.items.addAll(items);
          wares.grid = new byte[][] {{-128, 127}, {}, null};
          wares.prices = Collections.singletonMap("tea", null);
        });
    rig.step();

    assertThat(got(Wares.class).at.y).isEqualTo(2f);
    assertThat(got(Wares.class).items).isEqualTo(items);
    assertThat(got(Wares.class).grid).isEqualTo(new byte[][] {{-128, 127}, {}, null});
    assertThat(got(Wares.class).prices).containsExactly("tea", null);
    assertThat(got(Wares.class).stamps).isNull();
    assertThat(rig.step()).isEqualTo(0);
  }

  @Test
  void aListThatIsChangedInPlaceIsSent() {
    List<Item> items = Game_WaresLookup.of(world).items(entity);
    rig.step();
    player.news();

    items.add(new Item("axe", Gait.WALK, Arrays.asList(1d)));
    rig.step();
    items.get(0).weights().set(0, 2d);
    rig.step();

    assertThat(got(Wares.class).items).containsExactly(new Item("axe", Gait.WALK, List.of(2d)));
    assertThat(player.news()).containsExactly("modify [Wares]", "modify [Wares]");
  }

  @Test
  void aListOfEntitiesFollowsTheBubble() {
    long far = world.spawn(at(500), new Serial(2));
    world.add(entity, new Squad(new long[] {far, entity, Entities.NONE}));
    rig.step();
    long self = player.replica(1);
    assertThat(got(Squad.class).members())
        .isEqualTo(new long[] {Entities.NONE, self, Entities.NONE});

    world.set(far, at(2));
    rig.step();
    assertThat(got(Squad.class).members())
        .isEqualTo(new long[] {player.replica(2), self, Entities.NONE});
    assertThat(player.replica(2)).isNotEqualTo(Entities.NONE);

    world.set(far, at(500));
    rig.step();
    assertThat(got(Squad.class).members())
        .isEqualTo(new long[] {Entities.NONE, self, Entities.NONE});

    world.destroy(far);
    rig.step();
    assertThat(got(Squad.class).members()).isEqualTo(new long[] {self, Entities.NONE});
  }

  @Test
  void elementsThatAClientCannotTellApartAreOne() {
    world.add(entity, new Claims(Set.of(new Claim(rig.viewer, 0), new Claim(world.spawn(), 0))));
    change(wares -> wares.stamps = Set.of(new Stamp(7, 1), new Stamp(7, 2)));
    rig.step();

    assertThat(got(Claims.class).all()).containsExactly(new Claim(Entities.NONE, 0));
    assertThat(got(Wares.class).stamps).containsExactly(new Stamp(7, 0));
  }

  @Test
  void eachLimitIsReachedAndWhatIsPastItIsReportedOnce() {
    // The row is an item too.
    assertLimit(4095, size -> wares -> wares.grid = new byte[1][size]);
    assertLimit(1024, size -> wares -> wares.prices = Map.of("x".repeat(size), 1));
    // 6 bytes come before the doubles and the name's chars, and each double takes 9.
    assertLimit(
        7,
        size ->
            wares ->
                wares.items.add(new Item("x".repeat(size), null, Collections.nCopies(1819, 1d))));
  }

  private void assertLimit(int limit, IntFunction<Consumer<Wares>> ofSize) {
    change(wares -> {});
    rig.step(4);
    player.news();
    change(ofSize.apply(limit));
    rig.step(4);
    assertThat(player.news()).containsExactly("modify [Wares]");

    change(ofSize.apply(limit + 1));
    assertThat(assertThrows(IllegalStateException.class, rig::step))
        .hasMessageThat()
        .containsMatch("Wares\\.\\w+ of entity .* 4096 items, 16384 bytes and strings of 1024");
    rig.step(4);
    assertThat(player.news()).isEmpty();
  }
}

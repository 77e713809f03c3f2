package dev.phalanx.tests.snapshot;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.World;
import dev.phalanx.tests.snapshot.town.Town;
import dev.phalanx.tests.snapshot.town.Town.Bell;
import dev.phalanx.tests.snapshot.town.Town.Body;
import dev.phalanx.tests.snapshot.town.Town.Ledger;
import dev.phalanx.tests.snapshot.town.Town.Mayor;
import dev.phalanx.tests.snapshot.town.Town.Odds;
import dev.phalanx.tests.snapshot.town.Town.Point;
import dev.phalanx.tests.snapshot.town.Town.Purse;
import dev.phalanx.tests.snapshot.town.Town.Selected;
import dev.phalanx.tests.snapshot.town.Town.Street;
import dev.phalanx.tests.snapshot.town.Town.Visits;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class DifferenceTest {
  private static final long CITIZEN = Town.MAYOR + 2;
  private static final String TOWN = "dev.phalanx.tests.snapshot.town.Town.";

  private static String after(Consumer<World> ours, Consumer<World> theirs) {
    try (World first = Town.settled(20);
        World second = Town.settled(20)) {
      assertThat(first.snapshot().firstDifference(second.snapshot())).isEmpty();
      ours.accept(first);
      theirs.accept(second);
      assertThat(first.hash()).isNotEqualTo(second.hash());
      return first
          .snapshot()
          .firstDifference(second.snapshot())
          .orElseThrow()
          .toString()
          .replace(TOWN, "");
    }
  }

  private static String after(Consumer<World> change) {
    return after(world -> {}, change);
  }

  @Test
  void namesTheTypeFieldAndEntity() {
    assertThat(after(world -> world.set(CITIZEN, new Odds(false, (byte) 0, (short) 0, '\0', 5, 0))))
        .isEqualTo("Odds.whole of entity 2v1: 0 against 5");
    assertThat(after(world -> world.set(CITIZEN, new Street("Side", 1))))
        .isEqualTo("Street.name of entity 2v1: \"Low\" against \"Side\"");
    assertThat(after(world -> world.get(Town.MAYOR, Purse.class).coins = 0))
        .isEqualTo("Purse.coins of entity 0v1: 15 against 0");
    assertThat(after(world -> world.get(Town.MAYOR, Visits.class).count = 9))
        .isEqualTo("Visits.count of entity 0v1: 1 against 9");
  }

  @Test
  void findsStructure() {
    assertThat(after(world -> world.remove(CITIZEN, Selected.class)))
        .isEqualTo("Selected.(presence) of entity 2v1: present against absent");
    assertThat(after(world -> world.destroy(CITIZEN)))
        .isEqualTo("World.(entity) of entity 2v1: 2v1 against absent");
    assertThat(after(world -> world.setParent(CITIZEN, Town.MAYOR)))
        .isEqualTo("World.(parent) of entity 2v1: 0v1, detaching against 0v1");
    assertThat(
            after(
                world -> {
                  world.add(CITIZEN, Mayor.class);
                  world.remove(CITIZEN, Mayor.class);
                }))
        .startsWith("World.(place in iteration order) of entity 2v1");
    assertThat(after(world -> world.destroy(world.spawn()))).startsWith("World.(next handle 0)");
  }

  @Test
  void findsWhatBelongsToNoEntity() {
    assertThat(after(world -> world.advance(0))).isEqualTo("World.(tick): 5 against 6");
    assertThat(after(world -> world.subsystem(Ledger.class).total++))
        .startsWith("Ledger.(saved state)");
    assertThat(
            after(
                world -> world.signals(Bell.class).send(CITIZEN, new Bell(1)),
                world -> world.signals(Bell.class).send(CITIZEN, new Bell(2))))
        .isEqualTo("Bell.strokes (signal 2 for Listen.hear): 1 against 2");
    assertThat(after(world -> world.signals(Bell.class).sendAfter(CITIZEN, new Bell(1), 9)))
        .startsWith("World.(next ticket)");
  }

  @Test
  void allNaNsAreOneValueButTheZerosDiffer() {
    Function<Float, Long> hashWith =
        x -> {
          try (World world = Town.empty()) {
            world.spawn(new Body(new Point(x, 0), 0, null, 0));
            return world.hash();
          }
        };
    assertThat(hashWith.apply(Float.intBitsToFloat(0xFFC00001)))
        .isEqualTo(hashWith.apply(Float.NaN));
    assertThat(hashWith.apply(-0f)).isNotEqualTo(hashWith.apply(0f));
  }
}

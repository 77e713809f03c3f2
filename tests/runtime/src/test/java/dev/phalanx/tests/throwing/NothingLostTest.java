package dev.phalanx.tests.throwing;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertWhole;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.ProcessorException;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.Phase;
import dev.phalanx.tests.throwing.Shop.Brittle;
import dev.phalanx.tests.throwing.Shop.Greeted;
import dev.phalanx.tests.throwing.Shop.Guest;
import dev.phalanx.tests.throwing.Shop.Loot;
import dev.phalanx.tests.throwing.Shop.Pet;
import dev.phalanx.tests.throwing.Shop.Purse;
import dev.phalanx.tests.throwing.Shop.Receipt;
import dev.phalanx.tests.throwing.Shop.Receipts;
import dev.phalanx.tests.throwing.Shop.Sword;
import dev.phalanx.tests.throwing.Shop.Traps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NothingLostTest {
  private World world = ShopSchema.builder().threads(1).build();

  @AfterEach
  void close() {
    Traps.SET.clear();
    assertWhole(world);
    world.close();
  }

  @ParameterizedTest
  @CsvSource({
    "1, buy 0",
    "1, buy 1500",
    "4, buy 0",
    "4, buy 1500",
    "4, buy 2999",
    "1, file 1500",
    "4, file 1500",
    "1, between",
    "4, between",
    "1, listener",
    "1, start hook",
    "1, end hook",
    "1, deferred"
  })
  void everyoneIsChargedAndServedExactlyOnce(int threads, String trap) {
    world.close();
    world = ShopSchema.builder().threads(threads).build();
    long[] buyers = buyers(3000, Receipts.class);
    int[] heard = {0, 0};
    world.subscribe(Receipt.class, (to, receipt) -> heard[0]++);
    world.subscribe(Receipt.class, (to, receipt) -> Traps.pass("listener"));
    world.subscribe(Receipt.class, (to, receipt) -> heard[1]++);
    world.onPhaseStart(Phase.PRE_PHYSICS, () -> Traps.pass("start hook"));
    world.onPhaseEnd(Phase.PRE_PHYSICS, () -> Traps.pass("end hook"));
    world.commands().defer(direct -> Traps.pass("deferred"));
    world.commands().spawn(Loot.class);
    Traps.SET.add(trap);

    assertThat(causesOf(() -> world.tick(1))).containsExactly(trap);
    assertThat(world.count(Loot.class)).isEqualTo(1);
    world.restore(world.snapshot());
    for (int i = 0; i < 3; i++) {
      world.tick(1);
    }

    for (long buyer : buyers) {
      assertThat(world.get(buyer, Purse.class).gold()).isEqualTo(90);
      assertThat(world.get(buyer, Receipts.class)).isEqualTo(new Receipts(101, 101));
    }
    assertThat(world.count(Sword.class)).isEqualTo(3000);
    assertThat(heard).isEqualTo(new int[] {6000, 6000});
    assertThat(world.droppedCommands()).isEqualTo(0);
  }

  @Test
  void aReservedHandleIsBuilt() {
    long owner = world.spawn(Pet.class);
    Traps.SET.add("between");

    assertThat(causesOf(() -> world.tick(1))).containsExactly("between");

    assertThat(world.has(world.get(owner, Pet.class).entity(), Loot.class)).isTrue();
  }

  @Test
  void aBroadcastReachesTheEntitiesBehindOneThatFails() {
    long[] buyers = buyers(3, Receipts.class, Sword.class);
    world.signals(Receipt.class).broadcast(new Receipt(1));
    Traps.SET.addAll(List.of("file 0", "file 1"));

    assertThat(causesOf(() -> world.tick(1))).containsExactly("file 0", "file 1").inOrder();
    world.tick(1);

    for (long buyer : buyers) {
      assertThat(world.get(buyer, Receipts.class)).isEqualTo(new Receipts(1, 1));
    }
  }

  @Test
  void failuresWhileCatchingUpAreSuppressedByTheFirst() {
    buyers(1);
    world.subscribe(Receipt.class, (to, receipt) -> Traps.pass("listener"));
    world.commands().defer(direct -> Traps.pass("deferred"));
    Traps.SET.addAll(List.of("buy 0", "listener", "deferred"));

    assertThat(causesOf(() -> world.tick(1)))
        .containsExactly("buy 0", "listener", "deferred")
        .inOrder();
    assertThat(world.count(Sword.class)).isEqualTo(1);
  }

  @Test
  void aCommandWhoseInitialiserThrowsIsCountedAndTheRestAreApplied() {
    long entity = world.spawn(Loot.class);
    world.commands().spawn(new Purse(1, 1), Brittle.class, Sword.class);
    world.commands().add(entity, new Purse(2, 2));
    Traps.SET.add("initialiser");

    assertThrows(ArithmeticException.class, world::flush);

    assertThat(world.count()).isEqualTo(1);
    assertThat(world.get(entity, Purse.class)).isEqualTo(new Purse(2, 2));
    assertThat(world.droppedCommands()).isEqualTo(1);
  }

  @Test
  void everyObserverSeesEveryEntityThoughSomeThrow() {
    Traps.SET.addAll(List.of("enter 1", "greet 2"));

    assertThat(causesOf(() -> buyers(5, Guest.class))).containsExactly("enter 1", "greet 2");

    assertThat(world.count(Greeted.class)).isEqualTo(5);
  }

  @Test
  void aDestroyIsCompletedSoItsLootDropsOnce() {
    buyers(5, Guest.class);
    Traps.SET.add("leave 2");

    assertThat(causesOf(() -> world.destroyAll(Shop_BuyersQuery.of(world))))
        .containsExactly("leave 2");

    assertThat(world.count(Guest.class)).isEqualTo(0);
    assertThat(world.count(Loot.class)).isEqualTo(5);
  }

  @Test
  void aTemplateWithAFailingInitialiserAddsNoPart() {
    long entity = world.spawn(new Purse(0, 0));
    Template template = Template.builder().with(Guest.class).with(Brittle.class).build();
    Traps.SET.add("initialiser");

    assertThrows(ArithmeticException.class, () -> world.add(entity, template));

    assertThat(world.has(entity, Guest.class)).isFalse();
    assertThat(world.has(entity, Greeted.class)).isFalse();
  }

  @Test
  void aDeferredCommandCatchesOnlyWhatItsOwnCallSetOff() {
    List<String> caught = new ArrayList<>();
    world.commands().spawn(new Purse(0, 0), Guest.class);
    world
        .commands()
        .defer(direct -> caught.addAll(causesOf(() -> direct.spawn(new Purse(1, 0), Guest.class))));
    Traps.SET.addAll(List.of("enter 0", "enter 1"));

    assertThat(causesOf(world::flush)).containsExactly("enter 0");

    assertThat(caught).containsExactly("enter 1");
    assertThat(world.count(Greeted.class)).isEqualTo(2);
  }

  @Test
  void aFloodOfFailuresIsCountedRatherThanKept() {
    for (int i = 0; i < 100; i++) {
      Traps.SET.add("enter " + i);
    }

    Throwable[] later =
        assertThrows(ProcessorException.class, () -> buyers(100, Guest.class)).getSuppressed();

    assertThat(later).hasLength(17);
    assertThat(later[16]).hasMessageThat().contains("83 more");
  }

  private long[] buyers(int count, Class<?>... types) {
    Template.Builder template = Template.builder().with(Purse.class);
    Arrays.stream(types).forEach(template::with);
    return world.spawnMany(
        template.build(), count, (entity, index) -> world.set(entity, new Purse(index, 100)));
  }

  /** Returns the traps behind what a call throws, and behind what that suppresses. */
  private static List<String> causesOf(Runnable call) {
    Throwable first = assertThrows(ProcessorException.class, call::run);
    return Stream.concat(Stream.of(first), Arrays.stream(first.getSuppressed()))
        .map(failure -> failure.getCause().getMessage())
        .toList();
  }
}

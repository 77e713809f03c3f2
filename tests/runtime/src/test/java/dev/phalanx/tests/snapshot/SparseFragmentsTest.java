package dev.phalanx.tests.snapshot;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Saves.throughBytes;

import dev.phalanx.Entities;
import dev.phalanx.Snapshot;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.snapshot.fair.Fair;
import dev.phalanx.tests.snapshot.fair.Fair.Balloon;
import dev.phalanx.tests.snapshot.fair.Fair.Basket;
import dev.phalanx.tests.snapshot.fair.Fair.Glow;
import dev.phalanx.tests.snapshot.fair.Fair.Stall;
import dev.phalanx.tests.snapshot.fair.Fair.Ticket;
import dev.phalanx.tests.snapshot.fair.FairSchema;
import dev.phalanx.tests.snapshot.fair.Fair_BasketIndex;
import dev.phalanx.tests.snapshot.fair.Fair_TicketIndex;
import dev.phalanx.tests.snapshot.town.Town;
import dev.phalanx.tests.storage.Checks;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SparseFragmentsTest {
  private static final Template STALL = Template.builder().with(Stall.class).build();

  private final World world = Fair.empty();
  private final World other = Fair.empty();

  @AfterEach
  void close() {
    for (World each : List.of(world, other)) {
      Checks.assertWhole(each);
      each.close();
    }
  }

  @Test
  void valuesComeBackToTheirEntitiesAcrossChunksAndArchetypes() {
    long[] stalls = world.spawnMany(STALL, 9000);
    Map<Long, Ticket> tickets = new HashMap<>();
    Random random = new Random(3);
    for (int i = 0; i < 3000; i++) {
      long stall = stalls[random.nextInt(stalls.length)];
      if (i % 5 == 0) {
        world.add(stall, new Town.Street("No. " + i % 3, 1));
      } else if (i % 5 == 1) {
        world.remove(stall, Ticket.class);
        tickets.remove(stall);
      } else {
        tickets.put(stall, new Ticket("name " + i % 7, i, Entities.NONE));
        world.add(stall, tickets.get(stall));
      }
    }
    other.spawn(new Ticket("name 1", -1, Entities.NONE));
    assertThat(Fair_TicketIndex.of(other).countWithName("name 1")).isEqualTo(1);

    other.restore(throughBytes(world.snapshot()));

    assertThat(other.count(Ticket.class)).isEqualTo(tickets.size());
    tickets.forEach(
        (stall, ticket) -> assertThat(other.get(stall, Ticket.class)).isEqualTo(ticket));
    assertThat(Fair_TicketIndex.of(other).withName("name 1"))
        .isEqualTo(Fair_TicketIndex.of(world).withName("name 1"));
    assertThat(other.hash()).isEqualTo(world.hash());
  }

  @Test
  void aRollbackUndoesAddsWritesRemovalsAndWhatADestroyTookWithIt() {
    long seller = world.spawn(STALL);
    long buyer = world.spawn(STALL, new Ticket("Ada", 3, seller));
    long balloon = world.spawn(new Balloon(seller));
    Fair_TicketIndex index = Fair_TicketIndex.of(world);
    Snapshot saved = world.snapshot();

    for (int round = 0; round < 2; round++) {
      world.set(buyer, new Ticket("Bo", 2, seller));
      world.spawn(new Ticket("Ada", 1, Entities.NONE), Basket.class);
      world.destroy(seller);
      assertThat(world.has(buyer, Ticket.class)).isFalse();
      assertThat(world.isAlive(balloon)).isFalse();

      world.restore(saved);

      assertThat(world.get(buyer, Ticket.class)).isEqualTo(new Ticket("Ada", 3, seller));
      assertThat(index.withName("Ada")).asList().containsExactly(buyer);
      assertThat(world.count(Basket.class)).isEqualTo(0);
      assertThat(world.hash()).isEqualTo(saved.hash());
    }
  }

  @Test
  void aReusedSnapshotKeepsNothingOfTheLastOne() {
    long[] stalls = world.spawnMany(STALL, 200);
    world.add(stalls, new Ticket("Ada", 1, Entities.NONE));
    Snapshot reused = world.snapshot();
    world.remove(Arrays.copyOf(stalls, 199), Ticket.class);
    world.set(stalls[199], new Ticket("Bo", 2, Entities.NONE));

    world.snapshotInto(reused);
    other.restore(reused);

    assertThat(other.count(Ticket.class)).isEqualTo(1);
    assertThat(other.get(stalls[199], Ticket.class).name()).isEqualTo("Bo");
  }

  @Test
  void aHandleThatWasDeadWhenItWasSavedIsDealtWithAsInTheOriginal() {
    long dead = world.spawn();
    world.destroy(dead);
    world.spawn(new Ticket("Ada", 1, dead));
    world.spawn(new Balloon(dead));

    other.restore(throughBytes(world.snapshot()));
    assertThat(other.hash()).isEqualTo(world.hash());
    world.flush();
    other.flush();

    assertThat(other.count()).isEqualTo(1);
    assertThat(other.count(Ticket.class)).isEqualTo(0);
    assertThat(other.hash()).isEqualTo(world.hash());
  }

  @Test
  void theHashDoesNotDependOnTheOrderInWhichValuesWereAdded() {
    long[] stalls = world.spawnMany(STALL, 3);
    other.spawnMany(STALL, 3);
    other.add(stalls[1], Basket.class);
    other.remove(stalls[1], Basket.class);
    for (int i = 0; i < 3; i++) {
      world.add(stalls[i], new Ticket("Ada", i, Entities.NONE));
      other.add(stalls[2 - i], new Ticket("Ada", 2 - i, Entities.NONE));
    }

    assertThat(other.hash()).isEqualTo(world.hash());
    assertThat(other.snapshot().firstDifference(world.snapshot())).isEmpty();
  }

  @Test
  void aDifferenceNamesTheFieldOrThePresence() {
    long[] stalls = world.spawnMany(STALL, 100);
    world.add(Arrays.copyOfRange(stalls, 60, 70), new Ticket("Ada", 1, Entities.NONE));

    assertThat(differenceAfter(it -> it.set(stalls[66], new Ticket("Ada", 2, Entities.NONE))))
        .endsWith("Ticket.rides of entity 66v1: 1 against 2");
    assertThat(
            differenceAfter(
                it -> {
                  it.remove(stalls[69], Ticket.class);
                  it.add(stalls[70], new Ticket("Ada", 1, Entities.NONE));
                }))
        .endsWith("Ticket.(presence) of entity 69v1: present against absent");
  }

  @Test
  void objectsGoThroughTheirCodecAndWhatIsNotSavedGetsItsDefault() {
    Basket basket = new Basket();
    basket.items.add("apple");
    basket.shelf = 1;
    world.spawn(STALL);
    long stall = world.spawn(STALL, basket, new Glow(4));
    Snapshot saved = world.snapshot();
    world.set(stall, new Glow(5));
    basket.shelf = 2;
    world.set(stall, basket);
    assertThat(world.hash()).isEqualTo(saved.hash());
    world.get(stall, Basket.class).items.add("pear");
    assertThat(world.hash()).isNotEqualTo(saved.hash());

    for (Snapshot snapshot : List.of(saved, throughBytes(saved))) {
      world.restore(snapshot);

      assertThat(world.get(stall, Basket.class).items).containsExactly("apple");
      assertThat(Fair_BasketIndex.of(world).withShelf(7)).asList().containsExactly(stall);
      assertThat(world.get(stall, Glow.class)).isEqualTo(new Glow(0));
      assertThat(world.count(Glow.class)).isEqualTo(1);
    }
  }

  @Test
  void aMissingCodecIsNamedAndARefusedRestoreChangesNothing() {
    world.spawn(Basket.class);
    try (World bare = FairSchema.builder().threads(1).build()) {
      long kept = bare.spawn(new Ticket("Ada", 1, Entities.NONE));

      assertRefused(RuntimeException.class, () -> bare.restore(world.snapshot()), "Basket.items");
      assertThat(Fair_TicketIndex.of(bare).firstWithName("Ada")).isEqualTo(kept);
    }
  }

  private String differenceAfter(Consumer<World> change) {
    other.restore(world.snapshot());
    change.accept(other);
    assertThat(other.hash()).isNotEqualTo(world.hash());
    return world.snapshot().firstDifference(other.snapshot()).orElseThrow().toString();
  }
}

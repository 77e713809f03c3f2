package dev.phalanx.tests.changed;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.ProcessorException;
import dev.phalanx.Template;
import dev.phalanx.World;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChangedTest {
  private final Watcher watcher = new Watcher();
  private final ChunkWatcher chunkWatcher = new ChunkWatcher();
  private final World world =
      GameSchema.builder().processor(watcher).processor(chunkWatcher).build();
  private final long plain = world.spawn(Price.class, Stock.class);
  private final long offer = world.spawn(Price.class, Stock.class, OnSale.class);

  enum Way {
    SET,
    ADD,
    COMMAND,
    ADD_ALL,
    LOOKUP,
    QUERY,
    ROW,
    COLUMN,
    SIGNAL
  }

  @BeforeEach
  void theFirstRunSeesAll() {
    assertThat(visit()).containsExactly(plain, offer);
  }

  @AfterEach
  void close() {
    world.close();
  }

  @ParameterizedTest
  @EnumSource
  void everyWayToWriteMarksThatEntityOnce(Way way) {
    switch (way) {
      case SET -> world.set(offer, new Price(1));
      case ADD -> world.add(offer, new Price(1));
      case COMMAND -> world.commands().set(offer, new Price(1));
      case ADD_ALL -> world.addAll(OffersQuery.of(world), new Price(1));
      case LOOKUP -> PriceLookup.Writable.of(world).setValue(offer, 1);
      case QUERY -> OffersQuery.of(world).forEach(row -> row.price().setValue(1));
      case ROW -> world.run(RowWriter.class, 0);
      case COLUMN -> world.run(ColumnWriter.class, 0);
      case SIGNAL -> {
        world.signals(Discount.class).send(offer, new Discount());
        world.run(SignalWriter.class, 0);
      }
    }
    world.flush();

    assertThat(visit()).containsExactly(offer);
    assertThat(visit()).isEmpty();
  }

  @Test
  void readsAndWritesOfOtherTypesMarkNothing() {
    world.run(Reader.class, 0);
    world.set(plain, new Stock(world.get(plain, Price.class).value()));

    assertThat(visit()).isEmpty();
  }

  @Test
  void aNewEntityIsVisitedAndOneThatOnlyMovesIsNot() {
    long spawned = world.spawn(Price.class, Stock.class);
    assertThat(visit()).containsExactly(spawned);

    world.add(spawned, OnSale.class);
    world.removeAll(OffersQuery.of(world), Stock.class);
    assertThat(visit()).isEmpty();
  }

  @Test
  void aChunkMethodVisitsAChunkThatReceivesARow() {
    world.run(ChunkWatcher.class, 0);
    world.add(plain, OnSale.class);

    chunkWatcher.chunks = 0;
    world.run(ChunkWatcher.class, 0);

    assertThat(chunkWatcher.chunks).isEqualTo(1);
  }

  @Test
  void aChangedRowThatFillsAHoleInAnotherChunkIsNotLost() {
    long[] entities = world.spawnMany(Template.builder().with(Price.class).build(), 4097);
    visit();
    world.set(entities[4096], new Price(1));
    world.destroy(entities[0]);

    assertThat(visit()).containsExactly(entities[4096]);
  }

  @Test
  void eachMethodKeepsItsOwnMarksHoweverSeldomItRuns() {
    world.run(ChunkWatcher.class, 0);
    world.set(offer, new Price(1));
    visit();
    IntStream.range(0, 100).forEach(tick -> world.tick(1));
    chunkWatcher.chunks = 0;
    world.run(ChunkWatcher.class, 0);

    assertThat(chunkWatcher.chunks).isEqualTo(1);
  }

  @Test
  void aFailedRunSeesTheChangeAgain() {
    world.set(offer, new Price(1));
    watcher.fails = true;
    assertThrows(ProcessorException.class, this::visit);
    watcher.fails = false;

    assertThat(visit()).containsExactly(offer);
  }

  private Set<Long> visit() {
    watcher.visited.clear();
    world.run(Watcher.class, 0);
    return watcher.visited;
  }
}

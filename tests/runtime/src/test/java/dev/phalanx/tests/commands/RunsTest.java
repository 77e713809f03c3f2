package dev.phalanx.tests.commands;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.ProcessorException;
import dev.phalanx.Template;
import dev.phalanx.spi.RawChunk;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rows that are moved as ranges must end up as if moved one by one. */
class RunsTest extends GameTestBase {
  private static final int CHUNK = 4096;

  @ParameterizedTest(name = "rows {1} to {2} of {0}, with {3} there already")
  @CsvSource({
    "4096, 0, 4096, 0",
    "4097, 0, 4097, 0",
    "12288, 0, 12288, 5",
    "12288, 4096, 8192, 4095",
    "10000, 4000, 4200, 0",
    "10000, 4000, 8300, 4090",
    "8200, 100, 4000, 4096",
    "8200, 8192, 8200, 1",
    "100, 10, 95, 0",
    "100, 0, 7, 0"
  })
  void aRunOfAddsAndRemovesKeepsEachValueWithItsEntity(int count, int from, int to, int there) {
    long[] entities = spawnNumbered(count);
    world.spawnMany(Template.builder().with(new Serial(-1)).with(new Note("old")).build(), there);
    IntPredicate inRun = number -> number >= from && number < to;

    script.eachRow =
        (entity, number, deferred) -> {
          if (inRun.test(number)) {
            deferred.add(entity, new Note("#" + number));
          }
        };
    world.run(EachRow.class, 0);
    assertNotes(entities, inRun);
    assertThat(world.count(Note.class)).isEqualTo(to - from + there);

    script.eachRow = (entity, number, deferred) -> deferred.remove(entity, Note.class);
    world.run(EachRow.class, 0);
    assertNotes(entities, number -> false);
  }

  @ParameterizedTest
  @ValueSource(ints = {50, CHUNK, 2 * CHUNK + 50})
  void aRunMayMixValuesAndDefaults(int count) {
    long[] entities = spawnNumbered(count);
    script.eachRow =
        (entity, number, deferred) -> {
          Armour armour = new Armour();
          armour.points = number;
          deferred.add(entity, number % 3 == 0 ? Armour.class : armour);
        };
    world.run(EachRow.class, 0);

    for (int i = 0; i < count; i++) {
      assertThat(world.get(entities[i], Armour.class).points).isEqualTo(i % 3 == 0 ? 7 : i);
    }
  }

  @Test
  void queryWideCallsRelinkWholeChunksWithoutCopyingThem() {
    spawnNumbered(2 * CHUNK);
    NumberedQuery all = NumberedQuery.of(world);
    List<long[]> before = chunksOf(all);

    world.addAll(all, Frozen.class);
    commands.addAll(all, Armour.class);
    commands.removeAll(all, Frozen.class);
    world.flush();

    assertThat(chunksOf(all)).containsExactlyElementsIn(before);
    assertThat(world.count(Armour.class)).isEqualTo(2 * CHUNK);
    assertThat(world.count(Frozen.class)).isEqualTo(0);
    assertThat(world.get(all.entities()[CHUNK], Armour.class).points).isEqualTo(7);
  }

  @Test
  void theyAlsoDoSoIntoAnArchetypeThatHasRows() {
    spawnNumbered(3 * CHUNK);
    NumberedQuery all = NumberedQuery.of(world);
    List<long[]> before = chunksOf(all);
    world.spawn(new Serial(-1), Frozen.class);

    world.addAll(all, Frozen.class);

    assertThat(chunksOf(all)).containsAtLeastElementsIn(before);
    assertThat(world.count(Frozen.class)).isEqualTo(3 * CHUNK + 1);
  }

  @Test
  void addAllOverwritesGivenAValueButNotGivenAClass() {
    long had = world.spawn(new Serial(0), new Note("own"));
    long lacked = world.spawn(new Serial(1));

    world.addAll(NumberedQuery.of(world), Note.class);
    assertThat(world.get(had, Note.class).text()).isEqualTo("own");
    assertThat(world.get(lacked, Note.class).text()).isNull();

    world.addAll(NumberedQuery.of(world), new Note("all"));
    assertThat(world.get(had, Note.class).text()).isEqualTo("all");
  }

  @Test
  void parallelCommandsAreAppliedInRowThenCallOrder() {
    int count = 2 * CHUNK + 100;
    spawnNumbered(count);
    List<Integer> applied = new ArrayList<>();
    script.eachRow =
        (entity, number, deferred) -> {
          deferred.defer(direct -> applied.add(2 * number));
          deferred.defer(direct -> applied.add(2 * number + 1));
        };
    world.run(EachRow.class, 0);

    assertThat(applied).isEqualTo(IntStream.range(0, 2 * count).boxed().toList());
  }

  @Test
  void aFailingRowKeepsTheCommandsOfTheRowsThatRan() {
    spawnNumbered(2 * CHUNK);
    AtomicInteger ran = new AtomicInteger();
    script.eachRow =
        (entity, number, deferred) -> {
          deferred.destroy(entity);
          ran.incrementAndGet();
          Objects.checkIndex(number, CHUNK);
        };
    assertThrows(ProcessorException.class, () -> world.run(EachRow.class, 0));
    script.eachRow = (entity, number, deferred) -> {};
    world.run(EachRow.class, 0);

    assertThat(world.count()).isEqualTo(2 * CHUNK - ran.get());
    assertThat(world.droppedCommands()).isEqualTo(0);
  }

  /** A chunk is known by its array of handles. */
  private static List<long[]> chunksOf(NumberedQuery query) {
    List<long[]> chunks = new ArrayList<>();
    query.forEachChunk(columns -> chunks.add(((RawChunk) columns.chunk()).entities()));
    return chunks;
  }

  private void assertNotes(long[] entities, IntPredicate noted) {
    for (int i = 0; i < entities.length; i++) {
      long entity = entities[i];
      assertThat(world.get(entity, Serial.class).number()).isEqualTo(i);
      assertThat(world.has(entity, Note.class) ? world.get(entity, Note.class).text() : null)
          .isEqualTo(noted.test(i) ? "#" + i : null);
    }
  }
}

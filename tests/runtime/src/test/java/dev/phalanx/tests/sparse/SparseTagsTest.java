package dev.phalanx.tests.sparse;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.EntityQuery;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.storage.Checks;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SparseTagsTest {
  private final World world = GameSchema.builder().threads(3).build();
  private final long[] entities =
      world.spawnMany(Template.builder().with(Visits.class).build(), 2 * 4096 + 65);

  @AfterEach
  void taggedStorageIsWhole() {
    Checks.assertWhole(world);
    world.close();
  }

  @Test
  void addingAndRemovingMovesNothing() {
    tag(Hot.class, i -> i % 3 == 0);
    world.addAll(AllQuery.of(world), Wet.class);
    world.commands().remove(entities[0], Hot.class);
    world.flush();

    assertThat(AllQuery.of(world).entities()).isEqualTo(entities);
    assertThat(world.count(Wet.class)).isEqualTo(entities.length);
    assertThat(world.count(Hot.class, Wet.class)).isEqualTo(where(i -> i % 3 == 0).length - 1);
  }

  @Test
  void aRepeatedTagIsCheckedLikeTheFirstAndKeptApartFromOthers() {
    world.add(entities[0], Hot.class);
    world.add(entities[1], Hot.class);
    world.add(entities[1], Wet.class);
    world.remove(entities[1], Wet.class);
    world.remove(entities[0], Hot.class);
    world.destroy(entities[2]);

    assertThrows(IllegalArgumentException.class, () -> world.add(entities[2], Hot.class));
    assertThrows(IllegalArgumentException.class, () -> world.remove(entities[2], Hot.class));
    assertThat(BurningQuery.of(world).entities()).asList().containsExactly(entities[1]);
    assertThat(world.count(Wet.class)).isEqualTo(0);
  }

  @Test
  void aChunkThatTakesADiscardedOnesPlaceStartsWithBitsOfItsOwn() {
    // More chunks than are kept as spares.
    int count = 70 * 4096;
    for (int round = 0; round < 2; round++) {
      long[] crowd = world.spawnMany(Template.builder().with(Visits.class).build(), count);
      for (int i = 0; i < count; i += 1024) {
        world.add(crowd[i], Hot.class);
      }
      assertThat(world.count(Hot.class)).isEqualTo(count / 1024);
      world.destroyAll(AllQuery.of(world));
    }
  }

  @Test
  void methodsTestThemRowByRow() {
    tag(Hot.class, i -> i % 3 == 0);
    tag(Wet.class, i -> i % 5 == 0);
    world.tick(1);

    for (int i = 0; i < entities.length; i++) {
      assertThat(world.get(entities[i], Visits.class))
          .isEqualTo(new Visits(i % 3 == 0 && i % 5 != 0 ? 1 : 0, i % 3 == 0 ? 1 : 0));
    }
  }

  @Test
  void anyPoolsSparseAndPlainTags() {
    tag(Wet.class, i -> i % 64 == 63);
    tag(Heavy.class, i -> i % 7 == 0);

    assertThat(sorted(SinkingQuery.of(world))).isEqualTo(where(i -> i % 64 == 63 || i % 7 == 0));
  }

  @Test
  void aTagFollowsItsEntityThroughMovesRunsAndRelinks() {
    tag(Hot.class, i -> i % 3 == 0);
    tag(Heavy.class, i -> i % 11 == 0);
    LongStream.of(AllQuery.of(world).entities())
        .limit(5000)
        .forEach(entity -> world.commands().add(entity, Heavy.class));
    world.flush();
    world.removeAll(AllQuery.of(world), Heavy.class);

    assertThat(sorted(BurningQuery.of(world))).isEqualTo(where(i -> i % 3 == 0));
  }

  @Test
  void queryWideCallsTouchOnlyTheMatchingRows() {
    tag(Hot.class, i -> i % 2 == 0);
    tag(Wet.class, i -> i % 4 == 0);
    world.addAll(BurningQuery.of(world), Heavy.class);
    world.destroyAll(SinkingQuery.of(world));

    assertThat(sorted(AllQuery.of(world))).isEqualTo(where(i -> i % 2 == 1));
  }

  @Test
  void recycledSlotsAndRowsInheritNoTag() {
    world.addAll(AllQuery.of(world), Hot.class);
    world.destroy(entities[entities.length - 1]);
    assertThat(world.has(world.spawn(Visits.class), Hot.class)).isFalse();

    world.destroyAll(AllQuery.of(world));
    world.spawnMany(Template.builder().with(Visits.class).build(), entities.length);
    assertThat(world.count(Hot.class)).isEqualTo(0);
  }

  @Test
  void aChunkCannotAnswerForAllItsRows() {
    AllQuery all = AllQuery.of(world);

    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                () -> all.forEachChunk(columns -> columns.chunk().has(Hot.class))))
        .hasMessageThat()
        .contains("has(row, Hot.class)");
  }

  private void tag(Class<?> tag, IntPredicate which) {
    LongStream.of(where(which)).forEach(entity -> world.add(entity, tag));
  }

  private long[] where(IntPredicate which) {
    return IntStream.range(0, entities.length).filter(which).mapToLong(i -> entities[i]).toArray();
  }

  private static long[] sorted(EntityQuery query) {
    return LongStream.of(query.entities()).sorted().toArray();
  }
}

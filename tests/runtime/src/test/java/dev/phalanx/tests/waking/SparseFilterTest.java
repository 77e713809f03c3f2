package dev.phalanx.tests.waking;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A row can come to match a method with {@code changed} without moving. */
class SparseFilterTest {
  @Schema
  interface Game {}

  @Fragment
  record Place(int x) {}

  @Tag(sparse = true)
  record Asleep() {}

  @Tag(sparse = true)
  record Picked() {}

  @Query
  interface All {
    SparseFilterTest_PlaceView place();
  }

  @Processor
  static class Watcher {
    final List<String> seen = new ArrayList<>();

    @ForEach(changed = Place.class, none = Asleep.class)
    void awake(SparseFilterTest_PlaceView place) {
      seen.add("awake " + place.x());
    }

    @ForEach(changed = Place.class, all = Picked.class)
    void picked(SparseFilterTest_PlaceView place) {
      seen.add("picked " + place.x());
    }
  }

  enum Way {
    DIRECT,
    COMMAND,
    BULK
  }

  @ParameterizedTest
  @EnumSource
  void aChangeThatWasFilteredOutIsSeenOnceTheRowMatches(Way way) {
    Watcher watcher = new Watcher();
    try (World world = SparseFilterTest_GameSchema.builder().processor(watcher).build()) {
      long entity = world.spawn(new Place(9));
      world.add(entity, Asleep.class);
      world.tick(1);
      assertThat(watcher.seen).isEmpty();

      switch (way) {
        case DIRECT -> world.remove(entity, Asleep.class);
        case COMMAND -> world.commands().remove(entity, Asleep.class);
        case BULK -> world.removeAll(SparseFilterTest_AllQuery.of(world), Asleep.class);
      }
      world.flush();
      world.tick(1);
      assertThat(watcher.seen).containsExactly("awake 9");

      switch (way) {
        case DIRECT -> world.add(entity, Picked.class);
        case COMMAND -> world.commands().add(entity, Picked.class);
        case BULK -> world.addAll(SparseFilterTest_AllQuery.of(world), Picked.class);
      }
      world.flush();
      world.tick(1);
      world.tick(1);
      assertThat(watcher.seen).containsExactly("awake 9", "picked 9");
    }
  }
}

package dev.phalanx.tests.repeats;

import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import java.util.ArrayList;
import java.util.List;

/** One type of each sort that a row can carry along. */
@Schema
interface Game {
  @Fragment
  record Place(float x, long y) {}

  @Fragment
  record Name(String text) {}

  @Fragment
  record Span(Place from) {}

  /** Reading its second field runs its first. */
  @Fragment
  record Trap(Runnable spring, int bait) {
    @Override
    public int bait() {
      spring.run();
      return bait;
    }
  }

  @Fragment
  final class Fuel {
    int litres = 7;
  }

  @Tag
  record Calm() {}

  @Tag(sparse = true)
  record Lit() {}

  @Tag
  record Noticed() {}

  @Query
  interface Places {
    Game_PlaceView place();
  }

  /** Logs what its observers are told. */
  @Processor
  @Transient
  final class Witness {
    final List<Long> log = new ArrayList<>();

    @OnAdd(Noticed.class)
    void came(@EntityId long entity) {
      log.add(entity);
    }

    @OnRemove(Noticed.class)
    void went(@EntityId long entity) {
      log.add(-entity);
    }
  }

  /** Runs a test's code during a tick. */
  @Processor(autoRegister = false)
  @Transient
  final class Intruder {
    Runnable call = () -> {};

    @Execute
    void intrude() {
      call.run();
    }
  }

  /** Its presence gives every chunk a mark to keep. */
  @Processor
  final class Watcher {
    @ForEach(changed = Place.class)
    void look(Game_PlaceView place) {}
  }

  /** The same without the watcher. */
  @Schema(exclude = Watcher.class)
  interface Unwatched {}

  static World.Builder builder(boolean isWatched) {
    return (isWatched ? GameSchema.builder() : Game_UnwatchedSchema.builder()).threads(1);
  }
}

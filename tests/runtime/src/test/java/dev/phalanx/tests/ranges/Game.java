package dev.phalanx.tests.ranges;

import dev.phalanx.Commands;
import dev.phalanx.Reservations;
import dev.phalanx.World;
import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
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

  /** Its default runs a test's code. */
  @Fragment
  final class Dud {
    static Runnable fuse = () -> {};

    Dud() {
      fuse.run();
    }
  }

  /** The same for each chunk. */
  @ChunkFragment
  final class Crate {
    Crate() {
      Dud.fuse.run();
    }
  }

  /** Reserves ten handles for each entity, and builds one. */
  @Processor(autoRegister = false)
  final class Booking {
    @ForEach(all = Place.class)
    void book(Reservations reservations, Commands commands) {
      for (int i = 0; i < 9; i++) {
        reservations.reserve();
      }
      commands.build(reservations.reserve(), new Place(1, 0));
    }
  }

  @Tag
  record Calm() {}

  @Tag(sparse = true)
  record Lit() {}

  @Fragment
  record Bag(List<String> items) {}

  @SharedFragment
  record Side(int number) {}

  @Query(all = Calm.class)
  interface CalmOnes {
    Game_PlaceView place();
  }

  @Query
  interface Places {
    Game_PlaceView place();
  }

  /** Sums up what its observers are told, in order, and how many are calm by then. */
  @Processor
  @Transient
  final class Witness {
    long digest;

    @OnAdd({Name.class, Span.class, Fuel.class, Calm.class, Lit.class, Side.class})
    void came(@EntityId long entity, Game_CalmOnesQuery calm) {
      digest = (digest * 31 + entity) * 31 + calm.count();
    }

    @OnRemove({Place.class, Name.class, Span.class, Fuel.class, Calm.class, Lit.class, Side.class})
    void went(@EntityId long entity, Game_CalmOnesQuery calm) {
      digest = (digest * 31 - entity) * 31 + calm.count();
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

  /** The same without observers. */
  @Schema(exclude = Witness.class)
  interface Unobserved {}

  static World.Builder builder(boolean isObserved) {
    return (isObserved ? GameSchema.builder() : Game_UnobservedSchema.builder()).threads(1);
  }
}

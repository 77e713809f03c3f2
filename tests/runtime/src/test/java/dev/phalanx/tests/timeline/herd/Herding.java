package dev.phalanx.tests.timeline.herd;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Signals;
import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Spatial;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Write;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

@Schema
interface Pasture {}

@Fragment
record Spot(float x, float y) {}

@Fragment
record Mood(int level) {}

@Fragment
record Memory(int changes, long ofOthers) {}

@Fragment
record Friend(@Indexed @EntityId(onGone = OnGone.CLEAR) long entity) {}

@Fragment
record Keeper(@EntityId(onGone = OnGone.DESTROY) long entity) {}

@SharedFragment
record Gait(int speed) {}

@SharedFragment
final class Herd {
  int distance;
}

@ChunkFragment
final class Trodden {
  int steps;
}

@Signal
record Startled() {}

@Query
@Spatial(value = Spot.class, cell = 4)
interface Animals {
  MoodView mood();
}

@Fragment(presentation = true)
record Bell(boolean hung) {}

@Fragment(presentation = true)
record Counter(int bells) {}

/** Uses what a restore has to rebuild. Each method leaves a trace of every visit and its order. */
@Processor
final class Herding {
  @ForEach
  void walk(SpotRef spot, Gait gait, @Write Herd herd, @Write Trodden trodden) {
    spot.setX((spot.x() + gait.speed()) % 16);
    herd.distance += gait.speed();
    trodden.steps++;
  }

  @ForEach
  void befriend(SpotView spot, FriendRef friend, MemoryRef memory, AnimalsQuery.Near near) {
    for (near.within(spot.x(), spot.y(), 3); near.next(); ) {
      memory.setOfOthers(31 * memory.ofOthers() + near.mood().level());
      if (friend.entity() == Entities.NONE) {
        friend.setEntity(near.entity());
      }
    }
  }

  @ForEach
  void follow(MemoryRef memory, @Parent @Nullable MoodView parent) {
    memory.setOfOthers(memory.ofOthers() + (parent == null ? 0 : parent.level()));
  }

  @ForEach(changed = Mood.class)
  void brood(@EntityId long entity, MemoryRef memory, Signals<Startled> shocks) {
    memory.setChanges(memory.changes() + 1);
    shocks.sendAfter(entity, new Startled(), 3);
  }

  @OnSignal
  void startle(Startled shock, MoodRef mood) {
    mood.setLevel(mood.level() + 1);
  }
}

@Processor(phase = Phase.POST_PHYSICS, every = 2.5f)
final class Straying {
  @ForEach
  void stray(@EntityId long entity, MoodView mood, Commands commands) {
    if (mood.level() > 6) {
      commands.destroy(entity);
    }
  }
}

@Subsystem(presentation = true)
final class Belfry {
  final Set<Long> bells = new HashSet<>();
  long counter;
}

/** Its observers write an entity other than the one that they hear of. */
@Processor(phase = Phase.FRAME_END, presentation = true)
final class Ringing {
  @OnAdd(Bell.class)
  void hang(@EntityId long entity, BellRef bell, @Write Belfry belfry, CounterLookup.Writable all) {
    bell.setHung(true);
    assertThat(belfry.bells.add(entity)).isTrue();
    all.setBells(belfry.counter, all.bells(belfry.counter) + 1);
  }

  @OnRemove(Bell.class)
  void take(
      @EntityId long entity, BellView bell, @Write Belfry belfry, CounterLookup.Writable all) {
    assertThat(bell.hung()).isTrue();
    assertThat(belfry.bells.remove(entity)).isTrue();
    all.setBells(belfry.counter, all.bells(belfry.counter) - 1);
  }
}

@Fragment
record Hoofprint(int depth) {}

/** A plain restore has it visit everything again, as commands can reach what is not saved. */
@Processor(phase = Phase.POST_PHYSICS)
final class Stamping {
  @ForEach(changed = Mood.class)
  void stamp(MoodView mood, Commands commands) {
    if (mood.level() == 5) {
      commands.spawn(Hoofprint.class);
    }
  }
}

package dev.phalanx.tests.disabled;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertWhole;
import static dev.phalanx.tests.storage.Saves.throughBytes;

import dev.phalanx.Chunk;
import dev.phalanx.Disabled;
import dev.phalanx.DisabledLookup;
import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnEnter;
import dev.phalanx.annotations.OnExit;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Spatial;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DisabledTest {
  private final World world = GameSchema.builder().build();
  private final List<String> log = world.subsystem(Log.class).lines;

  @AfterEach
  void close() {
    assertWhole(world);
    world.close();
  }

  @Test
  void itKeepsItsValuesAndMatchesOnlyFiltersThatNameTheTag() {
    long awake = world.spawn(new Place(0, 0));
    long asleep = world.spawn(new Place(1, 0), Disabled.class);
    world.signals(Poke.class).broadcast(new Poke());
    world.signals(Poke.class).send(asleep, new Poke());
    world.tick(0);

    assertThat(world.get(awake, Place.class)).isEqualTo(new Place(1, 1));
    assertThat(world.get(asleep, Place.class)).isEqualTo(new Place(1, 0));
    assertThat(PlacesQuery.of(world).entities()).asList().containsExactly(awake);
    assertThat(SleepersQuery.of(world).entities()).asList().containsExactly(asleep);
    assertThat(EveryoneQuery.of(world).count()).isEqualTo(2);
    assertThat(List.of(world.count(), world.count(Place.class), world.count(Disabled.class)))
        .containsExactly(2, 1, 1)
        .inOrder();
    assertThat(DisabledLookup.of(world).has(asleep)).isTrue();
    assertThat(PlaceLookup.of(world).x(asleep)).isEqualTo(1);
  }

  @Test
  void theReportCountsItsSparseTypes() {
    world.spawn(Marked.class);
    world.spawn(Marked.class, Disabled.class, Stowed.class);
    world.spawn(Disabled.class);

    assertThat(world.inspect().report()).containsMatch("sparse type\n +2  Marked");
  }

  @Test
  void bulkCallsAndNeighboursPassItBy() {
    long awake = world.spawn(new Place(0, 0));
    long other = world.spawn(new Place(1, 0));
    PlacesQuery.Near near = PlacesQuery.near(world);
    assertThat(countNear(near)).isEqualTo(2);

    world.add(other, Disabled.class);
    assertThat(countNear(near)).isEqualTo(1);
    world.destroyAll(PlacesQuery.of(world));

    assertThat(world.isAlive(awake)).isFalse();
    assertThat(world.isAlive(other)).isTrue();
  }

  @Test
  void itLeavesAndEntersFiltersButItsTypesStayObserved() {
    long entity = world.spawn(Place.class, Disabled.class);
    world.remove(entity, Disabled.class);
    world.add(entity, Disabled.class);
    world.destroy(entity);

    assertThat(log).containsExactly("add", "enter", "exit", "remove").inOrder();
  }

  @Test
  void oneThatIsEnabledAgainCountsAsChanged() {
    world.setEnabled(Moving.class, false);
    long entity = world.spawn(Place.class);
    world.tick(0);
    world.add(entity, Disabled.class);
    world.tick(0);
    world.remove(entity, Disabled.class);
    world.tick(0);
    world.tick(0);

    assertThat(Collections.frequency(log, "changed, enabled")).isEqualTo(2);
  }

  @Test
  void itsRelationsAreKeptUp() {
    long leader = world.spawn();
    long follower = world.spawn(new Follows(leader), Disabled.class);
    world.restore(throughBytes(world.snapshot()));
    assertThat(FollowsIndex.of(world).firstWithLeader(leader)).isEqualTo(follower);

    world.destroy(leader);

    assertThat(world.get(follower, Follows.class).leader()).isEqualTo(Entities.NONE);
    assertThat(world.has(follower, Disabled.class)).isTrue();
  }

  @Test
  void aTagOfTheGamesOwnDisablesAndEachMustBeNamed() {
    world.spawn(Place.class, Stowed.class);
    world.spawn(Place.class, Stowed.class, Disabled.class);

    assertThat(world.count(Place.class)).isEqualTo(0);
    assertThat(world.count(Stowed.class)).isEqualTo(1);
    assertThat(world.count(Disabled.class)).isEqualTo(0);
    assertThat(world.count(Stowed.class, Disabled.class)).isEqualTo(1);
  }

  private static int countNear(PlacesQuery.Near near) {
    int count = 0;
    for (near.within(0, 0, 5); near.next(); ) {
      count++;
    }
    return count;
  }
}

@Schema
interface Game {}

@Fragment
record Place(float x, float y) {}

@Fragment
record Follows(@Indexed @EntityId(onGone = OnGone.CLEAR) long leader) {}

@Tag(disables = true)
record Stowed() {}

@Tag(sparse = true)
record Marked() {}

@Signal
record Poke() {}

@Query
@Spatial(value = Place.class, cell = 4)
interface Places {}

@Query(all = Disabled.class)
interface Sleepers {}

@Query(any = {Place.class, Disabled.class})
interface Everyone {
  PlaceView place();
}

@Subsystem
@Transient
final class Log {
  final List<String> lines = new ArrayList<>();
}

@Processor
final class Moving {
  @ForEachChunk(parallel = true)
  void walk(Chunk chunk, PlaceColumns.Writable places) {
    for (int row = 0; row < chunk.size(); row++) {
      places.xArray()[row]++;
    }
  }

  @OnSignal
  void jump(Poke poke, PlaceRef place) {
    place.setY(place.y() + 1);
  }
}

@Processor
final class Watching {
  @ForEach(changed = Place.class)
  void changed(@EntityId long entity, DisabledLookup disabled, @Write Log log) {
    log.lines.add("changed, " + (disabled.has(entity) ? "disabled" : "enabled"));
  }

  @OnAdd(Place.class)
  void add(@Write Log log) {
    log.lines.add("add");
  }

  @OnRemove(Place.class)
  void remove(@Write Log log) {
    log.lines.add("remove");
  }

  @OnEnter(all = Place.class)
  void enter(@Write Log log) {
    log.lines.add("enter");
  }

  @OnExit(all = Place.class)
  void exit(@Write Log log) {
    log.lines.add("exit");
  }
}

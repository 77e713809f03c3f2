package dev.phalanx.tests.ranges;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.ChildOf;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.ranges.Game.Calm;
import dev.phalanx.tests.ranges.Game.Crate;
import dev.phalanx.tests.ranges.Game.Dud;
import dev.phalanx.tests.ranges.Game.Name;
import dev.phalanx.tests.ranges.Game.Place;
import dev.phalanx.tests.ranges.Game.Trap;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What users' accessors and initialisers, and the garbage collector, see of direct calls. */
class SideEffectsTest {
  private static final int REPEATS = 100;
  private static final Trap HARMLESS = new Trap(() -> {}, 1);
  private static final Trap ARMED =
      new Trap(
          () -> {
            throw new IllegalStateException("sprung");
          },
          1);

  private final World world = Game.builder(false).build();
  private final World twin = Game.builder(false).build();
  private final List<WeakReference<Object>> names = new ArrayList<>();

  @AfterEach
  void close() {
    Dud.fuse = () -> {};
    world.close();
    twin.close();
  }

  @Test
  void anAddWhoseAccessorOrInitialiserThrowsChangesNothing() {
    long[] crowd = crowd(world, 300);
    Template armed =
        Template.builder().with(ChildOf.parent(crowd[0])).with(Calm.class).with(Dud.class).build();
    Dud.fuse = ARMED.spring();

    assertRefused(IllegalStateException.class, () -> world.add(crowd[5], ARMED), "sprung");
    assertRefused(IllegalStateException.class, () -> world.add(crowd[5], armed), "sprung");
    assertRefused(IllegalStateException.class, () -> world.add(crowd, Dud.class), "sprung");

    assertWhole(world);
    assertThat(world.count(Calm.class)).isEqualTo(0);
    assertThat(world.children(crowd[0])).isEmpty();
    assertThat(Game_PlacesQuery.of(world).entities()).isEqualTo(crowd);
  }

  @Test
  void aSpawnWhoseAccessorThrowsSpendsTheSameHandleAfterALoop() {
    for (int i = 0; i < REPEATS; i++) {
      world.spawn(HARMLESS);
    }
    twin.spawnMany(Template.builder().with(HARMLESS).build(), REPEATS);
    for (World each : List.of(world, twin)) {
      assertRefused(IllegalStateException.class, () -> each.spawn(ARMED), "sprung");
    }

    assertWhole(world);
    assertThat(world.spawn(Calm.class)).isEqualTo(twin.spawn(Calm.class));
  }

  @Test
  void anInitialiserCannotMoveRows() {
    long[] crowd = crowd(world, 3);
    Dud.fuse = () -> world.add(crowd[0], Calm.class);

    for (Class<?> type : List.of(Dud.class, Crate.class)) {
      world.commands().add(crowd[0], type);
      for (Executable call :
          List.<Executable>of(
              world::flush,
              () -> world.add(crowd[0], type),
              () -> world.add(crowd, type),
              () -> world.spawn(type, Place.class))) {
        assertRefused(IllegalStateException.class, call, "world.add", "of a field");
      }
    }
    assertWhole(world);
    assertThat(Game_PlacesQuery.of(world).entities()).isEqualTo(crowd);
  }

  @Test
  void aChunkThatCannotBeMadeCostsOnlyTheCommandsThatNeedIt() {
    long[] crowd = crowd(world, 4093 + 6);
    world.add(Arrays.copyOfRange(crowd, 6, crowd.length), Crate.class);
    Dud.fuse = ARMED.spring();

    Arrays.stream(crowd, 0, 6).forEach(entity -> world.commands().add(entity, Crate.class));
    assertRefused(IllegalStateException.class, world::flush, "sprung");

    assertThat(Arrays.stream(crowd, 0, 6).filter(e -> world.has(e, Crate.class)).toArray())
        .isEqualTo(Arrays.copyOf(crowd, 3));
    assertThat(world.droppedCommands()).isEqualTo(3);
  }

  @Test
  void anAccessorMayReadTheWorld() {
    long[] crowd = crowd(world, 300);
    for (int i = 0; i < REPEATS; i++) {
      world.add(crowd[i], HARMLESS);
    }
    world.add(crowd[REPEATS], new Trap(world::count, 7));

    assertThat(world.get(crowd[REPEATS], Trap.class).bait()).isEqualTo(7);
    assertWhole(world);
  }

  @Test
  void addedObjectsAreLetGoAfterTheirChunkHasGrown() throws InterruptedException {
    long[] crowd = crowd(world, 300);
    for (int i = 0; i < REPEATS; i++) {
      world.add(crowd[i], watchedName(i));
    }
    world.spawnMany(Template.builder().with(Place.class).with(Name.class).build(), 1000);
    world.destroyAll(Game_PlacesQuery.of(world));

    assertThat(namesHeld()).isEqualTo(0);
  }

  @Test
  void aLoopLetsGoOfObjectsBeforeTheWorldIsNextUsed() throws InterruptedException {
    long[] named = IntStream.range(0, 300).mapToLong(i -> world.spawn(watchedName(i))).toArray();
    Arrays.stream(named, 0, REPEATS).forEach(world::destroy);
    names.subList(REPEATS, 300).forEach(WeakReference::clear);
    assertThat(namesHeld()).isEqualTo(0);

    for (int i = REPEATS; i < 2 * REPEATS; i++) {
      world.set(named[i], watchedName(i));
    }
    Arrays.stream(named, REPEATS, 2 * REPEATS).forEach(entity -> world.remove(entity, Name.class));
    assertThat(namesHeld()).isEqualTo(0);
  }

  private static long[] crowd(World in, int count) {
    return IntStream.range(0, count).mapToLong(i -> in.spawn(new Place(i, i))).toArray();
  }

  private Name watchedName(int number) {
    String text = "number " + number;
    names.add(new WeakReference<>(text));
    return new Name(text);
  }

  private long namesHeld() throws InterruptedException {
    long held = names.size();
    for (int attempt = 0; attempt < 20 && held != 0; attempt++) {
      System.gc();
      Thread.sleep(10);
      held = names.stream().filter(name -> !name.refersTo(null)).count();
    }
    return held;
  }
}

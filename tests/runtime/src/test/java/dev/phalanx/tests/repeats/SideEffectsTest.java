package dev.phalanx.tests.repeats;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.repeats.Game.Calm;
import dev.phalanx.tests.repeats.Game.Name;
import dev.phalanx.tests.repeats.Game.Place;
import dev.phalanx.tests.repeats.Game.Trap;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Loops of calls do not show to records' accessors, the garbage collector or other threads. */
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
    world.close();
    twin.close();
  }

  @Test
  void anAddWhoseAccessorThrowsFailsAsASingleCallDoes() {
    long[] crowd = crowd(world, 300);
    crowd(twin, 300);
    for (int i = 0; i < REPEATS; i++) {
      world.add(crowd[i], HARMLESS);
      twin.add(crowd[i], HARMLESS);
      twin.count();
    }
    for (World each : List.of(world, twin)) {
      assertRefused(IllegalStateException.class, () -> each.add(crowd[REPEATS], ARMED), "sprung");
    }

    assertWhole(world);
    assertThat(Game_PlacesQuery.of(world).entities())
        .isEqualTo(Game_PlacesQuery.of(twin).entities());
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

  @Test
  void twoThreadsMayBothBeTheFirstToRead() {
    long[] crowd = crowd(world, 2000);
    Game_PlaceLookup places = Game_PlaceLookup.of(world);
    for (int round = 0; round < 200; round++) {
      Arrays.stream(crowd, 0, 1000).forEach(entity -> world.add(entity, Calm.class));
      AtomicInteger arrived = new AtomicInteger();
      LongSupplier read =
          () -> {
            arrived.incrementAndGet();
            while (arrived.get() < 2) {
              Thread.onSpinWait();
            }
            return Arrays.stream(crowd).map(places::y).sum();
          };
      CompletableFuture<Long> other =
          CompletableFuture.supplyAsync(read::getAsLong, task -> new Thread(task).start());

      assertThat(read.getAsLong()).isEqualTo(1999 * 1000);
      assertThat(other.join()).isEqualTo(1999 * 1000);
      Arrays.stream(crowd, 0, 1000).forEach(entity -> world.remove(entity, Calm.class));
    }
    assertWhole(world);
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

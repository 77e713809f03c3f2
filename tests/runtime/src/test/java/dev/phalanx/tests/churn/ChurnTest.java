package dev.phalanx.tests.churn;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.ChildOf;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.StorageCheck;
import dev.phalanx.internal.world.WorldImpl;
import dev.phalanx.tests.storage.Footprint;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Things that come and go must leave no cost behind. */
class ChurnTest {
  private static final int MILLION = 1_000_000;
  private static final long MEGABYTE = 1 << 20;
  private static final Template PLACED = Template.builder().with(Position.class).build();

  private final Movement movement = new Movement();
  private final World world = GameSchema.builder().threads(2).processor(movement).build();
  private final Storage storage = ((WorldImpl) world).storage();

  @AfterEach
  void churnedStorageIsWhole() {
    StorageCheck.verify(storage);
    world.close();
  }

  @Test
  void afterAMillionEntitiesTheMemoryAndTheWorkComeBackDown() {
    world.spawn(Baggage.class);
    long before = Footprint.liveHeap();
    long root = world.spawn(PLACED);
    world.spawnMany(
        Template.builder().parent(PLACED).with(ChildOf.parent(root)).build(), MILLION / 2);
    world.run(Stampede.class, 1);
    world.run(Survey.class, 1);
    tick(3);
    assertThat(world.count()).isGreaterThan(MILLION);
    assertThat(Footprint.liveHeap() - before).isGreaterThan(50 * MEGABYTE);

    world.destroy(root);
    world.destroyAll(FlagsQuery.of(world));
    tick(32);

    assertThat(Footprint.liveHeap() - before).isLessThan(MEGABYTE);
    world.spawn(PLACED);
    assertVisits(1, 1);
  }

  @Test
  void scatteredSurvivorsOfASpikeEndUpInOneChunk() {
    long before = Footprint.liveHeap();
    thinOut(world.spawnMany(PLACED, MILLION));
    tick(32);

    assertVisits(1, 1000);
    // Their handles pin the entity table, at 12 bytes a slot. Some collectors round arrays up.
    assertThat(Footprint.liveHeap() - before).isLessThan(40 * MEGABYTE);
  }

  @Test
  void handlesFromASpikeStayDeadWhenTheTableHasShrunkAndGrownAgain() {
    long[] old = world.spawnMany(PLACED, 50_000);
    world.destroyAll(PlacedQuery.of(world));
    tick(2);
    world.spawnMany(PLACED, 50_000);

    assertThat(LongStream.of(old).filter(world::isAlive).count()).isEqualTo(0);
  }

  @Test
  void thousandsOfSharedValuesComeAndGo() {
    long resident = world.spawn(PLACED, new Zone(-1));
    long wanderer = world.spawn(PLACED, new Zone(0));
    for (int zone = 1; zone <= 5000; zone++) {
      world.commands().set(wanderer, new Zone(zone));
      world.tick(0);
    }

    assertThat(storage.archetypes.known().size()).isLessThan(500);
    assertThat(world.get(wanderer, Zone.class)).isEqualTo(new Zone(5000));
    world.set(wanderer, new Zone(-1));
    assertThat(world.get(wanderer, Zone.class)).isSameInstanceAs(world.get(resident, Zone.class));
    assertVisits(1, 2);
  }

  @Test
  void archetypesThatHaveEmptiedAreSkippedForgottenAndCanFillAgain() {
    PlacedQuery placed = PlacedQuery.of(world);
    long before = Footprint.liveHeap();
    for (int round = 0; round < 2; round++) {
      IntStream.range(0, 20_000).forEach(zone -> world.spawn(PLACED, new Zone(zone)));
      assertThat(placed.count()).isEqualTo(20_000);
      assertVisits(20_000, 20_000);

      world.destroyAll(placed);
      assertThat(placed.count()).isEqualTo(0);
      assertVisits(0, 0);
    }
    tick(32);

    assertThat(Footprint.liveHeap() - before).isLessThan(3 * MEGABYTE);
  }

  @Test
  void aQueryNestedInItselfVisitsEveryPair() {
    IntStream.range(0, 30).forEach(i -> world.spawn(new Position(i), new Zone(i % 4)));
    PlacedQuery placed = PlacedQuery.of(world);
    Set<List<Float>> pairs = new HashSet<>();

    placed.forEach(
        outer ->
            placed.forEach(
                inner -> pairs.add(List.of(outer.position().x(), inner.position().x()))));

    assertThat(pairs).hasSize(900);
  }

  @Test
  void noReferenceOutlivesItsRowOrItsCommand() {
    long keeper = world.spawn(Baggage.class);
    long destroyed = world.spawn(Baggage.class);
    long stripped = world.spawn(Baggage.class);
    List<WeakReference<Object>> items = List.of(giveItem(destroyed), giveItem(stripped));
    world.add(destroyed, Flagged.class);
    world.destroy(destroyed);
    world.remove(stripped, Baggage.class);
    System.gc();

    assertThat(items.stream().filter(item -> item.get() != null).count()).isEqualTo(0);
    assertThat(world.get(world.spawn(Baggage.class), Baggage.class))
        .isEqualTo(world.get(keeper, Baggage.class));
  }

  private WeakReference<Object> giveItem(long entity) {
    Object item = new Object();
    world.commands().set(entity, new Baggage(item));
    world.flush();
    return new WeakReference<>(item);
  }

  private void thinOut(long[] entities) {
    for (int i = 0; i < entities.length; i++) {
      if (i % 1000 != 999) {
        world.commands().setParent(entities[i], entities[entities.length - 1]);
        world.commands().destroy(entities[i]);
      }
    }
    world.flush();
  }

  private void assertVisits(int chunks, int rows) {
    movement.chunksVisited = 0;
    movement.rowsVisited = 0;
    world.tick(1);
    assertThat(List.of(movement.chunksVisited, movement.rowsVisited))
        .isEqualTo(List.of(chunks, rows));
  }

  private void tick(int times) {
    IntStream.range(0, times).forEach(i -> world.tick(1));
  }
}

package dev.phalanx.gameplay.spawn;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Lifecycle;
import dev.phalanx.ProcessorException;
import dev.phalanx.Snapshot;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SpawnerTest {
  @Fragment
  record Place(float x, float y, float z) {}

  @Tag
  interface Red {}

  @Tag
  interface Blue {}

  @Tag
  interface Cursed {}

  @Processor
  static class Curse {
    @OnAdd(Cursed.class)
    void strike() {
      throw new ArithmeticException();
    }

    @OnRemove(Cursed.class)
    void linger() {
      throw new ArithmeticException();
    }
  }

  /** Keeps a spawner in snapshots. */
  @Subsystem
  static class Waves implements Lifecycle {
    Spawner spawner;

    @Override
    public void save(DataOutput out) throws IOException {
      spawner.save(out);
    }

    @Override
    public void load(DataInput in) throws IOException {
      spawner.load(in);
    }
  }

  @Schema
  interface Crowd {}

  private static final Template RED = Template.builder().with(Place.class).with(Red.class).build();
  private static final Template BLUE =
      Template.builder().with(Place.class).with(Blue.class).build();
  private static final Spot CENTRE = new Spot(10, 20, 3);

  private final World world = SpawnerTest_CrowdSchema.builder().threads(1).build();

  @AfterEach
  void close() {
    world.close();
  }

  private Spawner.Builder mixed(Placement placement) {
    return Spawner.builder(world)
        .add(RED, 3)
        .add(BLUE, 1)
        .place(
            placement,
            (entity, spot, random) -> world.set(entity, new Place(spot.x(), spot.y(), spot.z())));
  }

  private List<Place> places(long[] entities) {
    return Arrays.stream(entities).mapToObj(entity -> world.get(entity, Place.class)).toList();
  }

  @Property(seed = "1", tries = 300)
  void sharesSumExactlyAndAreWithinOneOfTheIdeal(
      @ForAll @IntRange(max = Integer.MAX_VALUE) int count,
      @ForAll @Size(min = 1, max = 9) List<@IntRange(min = 1, max = 1000) Integer> tenths) {
    double[] weights = tenths.stream().mapToDouble(weight -> weight / 10.0).toArray();
    int[] shares = Shares.of(count, weights);

    assertThat(Arrays.stream(shares).asLongStream().sum()).isEqualTo(count);
    for (int i = 0; i < shares.length; i++) {
      assertThat((double) shares[i])
          .isWithin(1)
          .of(count * weights[i] / Arrays.stream(weights).sum());
    }
  }

  @Test
  void oneThatWasLeftOutOfARestoreDestroysNoStranger() {
    world.subsystem(Waves.class).spawner = mixed(Placement.circle(CENTRE, 1)).build();
    Snapshot empty = world.snapshot();
    Spawner unsaved = mixed(Placement.circle(CENTRE, 1)).build();
    long[] wave = unsaved.spawn(1);
    world.restore(empty);
    long stranger = world.spawn(RED);

    assertThat(stranger).isEqualTo(wave[0]);
    assertThat(assertThrows(IllegalStateException.class, unsaved::despawnAll))
        .hasMessageThat()
        .contains("save and load");
    assertThat(world.isAlive(stranger)).isTrue();
  }

  @Test
  void aWaveWhoseObserversThrowLeavesNothing() {
    Spawner spawner =
        Spawner.builder(world)
            .add(Template.builder().with(Red.class).build(), 1)
            .add(Template.builder().with(Cursed.class).build(), 1)
            .build();

    assertThat(assertThrows(ProcessorException.class, () -> spawner.spawn(6)).method())
        .isEqualTo("strike");

    assertThat(world.count()).isEqualTo(0);
  }

  @Test
  void whatIsLeftGoesToTheLargestRemainderThenTheEarlier() {
    assertThat(Shares.of(10, 1, 1, 1)).isEqualTo(new int[] {4, 3, 3});
    assertThat(Shares.of(1, 0, 1, 2)).isEqualTo(new int[] {0, 0, 1});
    assertThat(Shares.of(2, 0.3, 0.1)).isEqualTo(Shares.of(2, 3, 1));
    assertThat(Shares.of(4, Double.MAX_VALUE, Double.MAX_VALUE)).isEqualTo(new int[] {2, 2});
  }

  @Test
  void spawnsTheScaledCountByWeight() {
    assertThat(mixed(Placement.circle(CENTRE, 5)).countScale(0.5).build().spawn(202))
        .hasLength(101);
    assertThat(List.of(world.count(Red.class), world.count(Blue.class)))
        .containsExactly(76, 25)
        .inOrder();
  }

  @Test
  void aCircleIsFilledEvenly() {
    double[] distances =
        places(mixed(Placement.circle(CENTRE, 8)).build().spawn(4000)).stream()
            .mapToDouble(place -> Math.hypot(place.x() - 10, place.y() - 20))
            .sorted()
            .toArray();

    assertThat(distances[3999]).isAtMost(8.001);
    assertThat(distances[1000]).isWithin(0.2).of(4);
  }

  @Test
  void aBoxIsFilledToItsCorners() {
    List<Place> places =
        places(mixed(Placement.box(CENTRE, new Spot(0, 22, 3))).build().spawn(2000));

    var xs = places.stream().mapToDouble(Place::x).summaryStatistics();
    assertThat(xs.getMin()).isWithin(0.05).of(0.05);
    assertThat(xs.getMax()).isWithin(0.05).of(9.95);
    assertThat(places.stream().allMatch(p -> p.y() >= 20 && p.y() <= 22 && p.z() == 3)).isTrue();
  }

  @Test
  void aGridIsCentredAndItsTemplatesMingle() {
    assertThat(places(mixed(Placement.grid(CENTRE, 2)).build().spawn(3)))
        .containsExactly(new Place(9, 19, 3), new Place(11, 19, 3), new Place(9, 21, 3));

    List<Place> line = places(mixed(Placement.grid(CENTRE, 1, 500)).build().spawn(400));
    assertThat(line).containsNoDuplicates();
    assertThat(line.subList(300, 400).stream().mapToDouble(Place::x).average().orElseThrow())
        .isWithin(40)
        .of(10);
  }

  @Test
  void aSeedGivesTheSameWavesOnAnyJdk() {
    Spawner.Builder builder = mixed(Placement.circle(CENTRE, 5)).seed(7);
    Spawner spawner = builder.build();
    List<Place> first = places(spawner.spawn(50));

    assertThat(first.get(0)).isEqualTo(new Place(8.317525f, 16.47618f, 3));
    assertThat(places(builder.build().spawn(50))).isEqualTo(first);
    assertThat(places(spawner.spawn(50))).containsNoneIn(first);
    assertThat(places(builder.seed(8).build().spawn(50))).containsNoneIn(first);
  }

  @Test
  void despawnAllTakesOnlyItsOwn() {
    Spawner spawner = mixed(Placement.grid(CENTRE, 1)).build();
    long[] wave = spawner.spawn(10);
    world.destroy(wave[0]);
    long stranger = world.spawn(RED);
    world.setParent(wave[1], wave[2]);
    spawner.spawn(10);
    assertThat(spawner.entities()).hasLength(19);

    spawner.despawnAll();

    assertThat(world.count()).isEqualTo(1);
    assertThat(world.isAlive(stranger)).isTrue();
  }

  @Test
  void aWaveThatFailsLeavesNothing() {
    Spawner spawner =
        Spawner.builder(world)
            .add(RED, 1)
            .add(Template.builder().with("undeclared").build(), 1)
            .build();

    assertThrows(IllegalArgumentException.class, () -> spawner.spawn(10));
    assertThat(world.count()).isEqualTo(0);
  }

  @Test
  void aSavedSpawnerGoesOnAsItDid() {
    Spawner spawner = mixed(Placement.circle(CENTRE, 5)).build();
    world.subsystem(Waves.class).spawner = spawner;
    spawner.spawn(10);
    Snapshot snapshot = world.snapshot();
    spawner.spawn(10);
    long hash = world.hash();
    spawner.despawnAll();

    world.restore(snapshot);
    spawner.spawn(10);

    assertThat(world.hash()).isEqualTo(hash);
    spawner.despawnAll();
    assertThat(world.count()).isEqualTo(0);
  }

  @Test
  void refusesToLoadWhatAnotherVersionSaved() {
    Spawner spawner = mixed(Placement.circle(CENTRE, 5)).build();
    byte[] saved = new byte[13];
    saved[0] = 2;

    assertThat(
            assertThrows(
                IOException.class,
                () -> spawner.load(new DataInputStream(new ByteArrayInputStream(saved)))))
        .hasMessageThat()
        .contains("upgrade Phalanx");
  }

  @Test
  void badNumbersAreNamed() {
    Spawner.Builder builder = Spawner.builder(world);
    Map.<String, Runnable>of(
            "weight is -1", () -> builder.add(RED, -1),
            "scale is NaN", () -> builder.countScale(Double.NaN),
            "nothing to spawn", builder::build,
            "radius is -2", () -> Placement.circle(CENTRE, -2),
            "0 columns", () -> Placement.grid(CENTRE, 1, 0),
            "finite coordinates", () -> new Spot(Float.NaN, 0),
            "count is -5", () -> mixed(Placement.grid(CENTRE, 1)).build().spawn(-5),
            "more than a world holds",
                () -> mixed(Placement.grid(CENTRE, 1)).countScale(1e12).build().spawn(5))
        .forEach(
            (words, call) ->
                assertThat(assertThrows(RuntimeException.class, call::run))
                    .hasMessageThat()
                    .contains(words));
  }
}

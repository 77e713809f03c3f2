package dev.phalanx.tests.rawreads;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Disabled;
import dev.phalanx.Entities;
import dev.phalanx.Snapshot;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Write;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.inspect.Inspector;
import dev.phalanx.inspect.TypeInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class RawReadsTest {
  @Schema
  interface Game {}

  enum Gait {
    WALK,
    RUN
  }

  @Fragment
  record All(
      boolean z,
      byte b,
      short s,
      char c,
      int i,
      long l,
      float f,
      double d,
      Gait gait,
      String text) {}

  @Tag(sparse = true)
  record Picked() {}

  @Fragment(sparse = true)
  record Burn(float heat, String cause) {}

  @SharedFragment
  record Team(int number) {}

  @Subsystem
  static class Visits {
    int count;
    long called;
  }

  @Fragment
  record Spot(float x) {}

  @Processor
  static class Caller {
    @ForEach
    void call(@EntityId long entity, RawReadsTest_SpotRef spot, Visits visits) {
      spot.setX(entity == visits.called ? 1 : spot.x());
    }
  }

  @Processor
  static class Watcher {
    @ForEach(changed = All.class)
    void visit(RawReadsTest_AllView all, @Write Visits visits) {
      visits.count++;
    }
  }

  private final World world = RawReadsTest_GameSchema.builder().threads(1).build();
  private final Inspector inspector = world.inspect();
  private final TypeInfo all = inspector.type(All.class);
  private final long[] bits = new long[10];
  private final Object[] objects = new Object[10];

  @Test
  void readsEveryKindOfField() {
    world.spawn(All.class);
    long entity = world.spawn(sample());

    assertThat(inspector.readFields(entity, all, bits, objects)).isTrue();

    assertThat(bits)
        .isEqualTo(new long[] {1, -2, -3, 0xFFFF, -5, -6, Integer.MIN_VALUE, 1L << 62, 2, 0});
    assertThat(objects[9]).isEqualTo("text");
  }

  @Test
  void tellsWhatIsAbsentOrDeadAndWritesNothing() {
    TypeInfo picked = inspector.type(Picked.class);
    long tagged = world.spawn(Picked.class);
    long plain = world.spawn();
    long dead = world.spawn(sample(), Picked.class);
    world.destroy(dead);
    world.spawn(sample(), Picked.class);

    assertThat(inspector.readFields(tagged, picked, bits, objects)).isTrue();
    for (long entity : new long[] {plain, dead, Entities.NONE, -1}) {
      assertThat(inspector.readFields(entity, picked, bits, objects)).isFalse();
      assertThat(inspector.readFields(entity, all, bits, objects)).isFalse();
    }
    assertThat(bits).isEqualTo(new long[10]);
  }

  @Test
  void readsNumbersAcrossChunks() {
    long[] entities = {
      world.spawn(sample()), world.spawn(), world.spawn(sample(), new Team(1)), Entities.NONE
    };
    double[] numbers = new double[4];

    int[] fields = {1, 2, 4, 5, 6, 7};
    double[] expected = {-2, -3, -5, -6, -0.0, 2};
    for (int i = 0; i < fields.length; i++) {
      inspector.readNumbers(all.fields().get(fields[i]), entities, 4, numbers);
      assertThat(numbers)
          .isEqualTo(new double[] {expected[i], Double.NaN, expected[i], Double.NaN});
    }
  }

  @Test
  void readsASparseFragmentByEntityWhereverItsRowIs() {
    TypeInfo burn = inspector.type(Burn.class);
    long moved = world.spawn();
    long cured = world.spawn(new Burn(1, "sun"));
    long dead = world.spawn(new Burn(2, "oil"));
    world.add(moved, new Burn(3, "lava"));
    world.add(moved, new Team(1));
    world.remove(cured, Burn.class);
    world.destroy(dead);
    long[] entities = {moved, cured, dead, world.spawn(new Burn(4, null)), Entities.NONE, -1};
    double[] numbers = new double[6];

    inspector.readNumbers(burn.fields().get(0), entities, 6, numbers);

    assertThat(numbers)
        .isEqualTo(new double[] {3, Double.NaN, Double.NaN, 4, Double.NaN, Double.NaN});
    assertThat(inspector.readFields(moved, burn, bits, objects)).isTrue();
    assertThat(inspector.readFields(cured, burn, bits, objects)).isFalse();
    assertThat(inspector.readFields(dead, burn, bits, objects)).isFalse();
    assertThat(bits[0]).isEqualTo(Float.floatToRawIntBits(3));
    assertThat(objects[1]).isEqualTo("lava");
  }

  @Test
  void slotsStayPutWhileRowsMove() {
    long first = world.spawn(All.class);
    long second = world.spawn(All.class);
    long third = world.spawn(All.class);
    long[] entities = new long[2];
    world.destroy(second);

    assertThat(inspector.readSlots(0, 2, entities)).isEqualTo(2);
    assertThat(entities).isEqualTo(new long[] {first, Entities.NONE});
    world.remove(first, All.class);
    assertThat(inspector.readSlots(2, 2, entities)).isEqualTo(1);
    assertThat(entities[0]).isEqualTo(third);
    assertThat(inspector.readSlots(Integer.MAX_VALUE, 2, entities)).isEqualTo(0);
  }

  @Test
  void aScanFindsWhatLiesInItsBox() {
    float[] values = {
      Float.NaN, Float.NEGATIVE_INFINITY, -1, -0f, 0, 0.1f, 2, Float.POSITIVE_INFINITY
    };
    double[] bounds = {Double.NEGATIVE_INFINITY, -1, -0.0, 0, 0.1, 0.1f, 1e300, Double.NaN};
    Map<Long, Float> spawned = new HashMap<>();
    for (int i = 0; i < 5000; i++) {
      float f = values[i % values.length];
      All part = new All(true, (byte) 0, (short) 0, 'c', i % 3, 0, f, 0, null, null);
      long entity = world.spawn(part, new Team(i / 4500));
      if (i % 3 == 1) {
        world.add(entity, new Burn(f, ""));
        spawned.put(entity, f);
      }
    }
    world.add(spawned.keySet().iterator().next(), Disabled.class);
    List<FieldInfo> dense = List.of(all.fields().get(6), all.fields().get(4));
    List<FieldInfo> sparse = inspector.type(Burn.class).fields().subList(0, 1);

    for (double min : bounds) {
      for (double max : bounds) {
        Map<Long, Float> expected = new HashMap<>(spawned);
        expected.values().removeIf(f -> !(f >= min && f <= max));
        assertThat(scan(dense, min, max)).isEqualTo(expected);
        assertThat(scan(sparse, min, max)).isEqualTo(expected);
      }
    }
  }

  @Test
  void aScanSeesEveryWayOutOfStandingStill() {
    long[] crowd = world.spawnMany(Template.builder().with(new Spot(9)).build(), 5000);
    long last = crowd[4999];
    world.set(last, new Spot(1));
    Snapshot near = world.snapshot();
    world.set(last, new Spot(9));
    Snapshot far = world.snapshot();
    List<FieldInfo> x = inspector.type(Spot.class).fields();
    List<Runnable> ways =
        List.of(
            () -> world.set(last, new Spot(1)),
            () -> world.spawn(new Spot(1)),
            () -> world.restore(near),
            () -> RawReadsTest_SpotLookup.Writable.of(world).setX(last, 1),
            () -> {
              world.commands().set(last, new Spot(1));
              world.flush();
            },
            () -> {
              world.subsystem(Visits.class).called = last;
              world.tick(1);
            });

    for (Runnable way : ways) {
      world.restore(far);
      for (int i = 0; i < 3; i++) {
        assertThat(scan(x, 0, 2)).isEmpty();
      }
      way.run();
      for (int i = 0; i < 3; i++) {
        assertThat(scan(x, 0, 2)).hasSize(1);
      }
    }
  }

  @Test
  void aScanRefusesMisuse() {
    world.spawn(All.class);
    List<FieldInfo> number = all.fields().subList(4, 5);

    refused(() -> scan(List.of(), 0, 0), "one or more of one fragment");
    refused(() -> scan(all.fields().subList(8, 9), 0, 0), "gait is not a number");
    refused(
        () -> inspector.scanNumbers(number, new double[0], new double[1], (e, n, c) -> {}), "min");
    assertThrows(
        IllegalStateException.class,
        () ->
            inspector.scanNumbers(
                number, new double[1], new double[1], (e, n, c) -> world.destroy(e[0])));
  }

  private Map<Long, Float> scan(List<FieldInfo> fields, double min, double max) {
    Map<Long, Float> found = new HashMap<>();
    inspector.scanNumbers(
        fields,
        new double[] {min, 1},
        new double[] {max, 1},
        (entities, numbers, count) -> {
          for (int i = 0; i < count; i++) {
            assertThat(found.put(entities[i], (float) numbers[0][i])).isNull();
          }
        });
    return found;
  }

  @Test
  void readingMarksNothing() {
    long[] entities = {world.spawn(sample())};
    world.tick(1);
    long hash = world.hash();

    inspector.readSlots(0, 1, entities);
    inspector.readFields(entities[0], all, bits, objects);
    inspector.readNumbers(all.fields().get(4), entities, 1, new double[1]);

    assertThat(world.hash()).isEqualTo(hash);
    world.tick(1);
    assertThat(world.subsystem(Visits.class).count).isEqualTo(1);
  }

  @Test
  void refusesMisuseByName() {
    long[] one = {world.spawn(sample())};
    FieldInfo gait = all.fields().get(8);
    TypeInfo foreign =
        RawReadsTest_GameSchema.builder().threads(1).build().inspect().type(All.class);
    TypeInfo team = inspector.type(Team.class);

    refused(() -> inspector.readNumbers(gait, one, 1, new double[1]), "gait is not a number");
    refused(() -> inspector.readFields(one[0], foreign, bits, objects), "another world");
    refused(() -> inspector.readFields(one[0], team, bits, objects), "not stored by entity");
    refused(() -> inspector.readFields(one[0], all, one, objects), "at least 10");
    refused(() -> inspector.readSlots(-1, 1, one), "firstSlot is -1");
    refused(() -> inspector.readSlots(0, 2, one), "at least 2");
    world.close();
    assertThrows(IllegalStateException.class, () -> inspector.readSlots(0, 1, one));
  }

  private static void refused(Executable call, String message) {
    assertThat(assertThrows(IllegalArgumentException.class, call))
        .hasMessageThat()
        .contains(message);
  }

  private static All sample() {
    return new All(true, (byte) -2, (short) -3, '\uFFFF', -5, -6, -0f, 2, Gait.RUN, "text");
  }
}

package dev.phalanx.tests.fields.kinds;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

enum Stance {
  IDLE,
  WALK {
    @Override
    public String toString() {
      return "a constant with a body";
    }
  },
  RUN
}

record Point(float x, float y) {}

record Box(Point low, Point high) {}

@Fragment
record Primitives(boolean z, byte b, short s, char c, int i, long l, float f, double d) {}

@Fragment
record Posture(Stance stance) {}

@Fragment
record Shape(Box bounds, int layer) {}

@Fragment
record Aim(@EntityId long target) {}

@Fragment
@SuppressWarnings("ArrayRecordComponent") // An array is one of the kinds under test.
record Luggage(String label, List<String> items, int[] counts, Object anything) {}

@Fragment
class Stats {
  int health = 100;
  Stance stance = Stance.RUN;
  Point home = new Point(1, 2);
  List<String> log = new ArrayList<>();
}

@Tag
record Marked() {}

@Processor
class Bump {
  @ForEach
  void primitives(PrimitivesRef p) {
    p.setZ(!p.z());
    p.setB((byte) (p.b() + 1));
    p.setS((short) (p.s() + 1));
    p.setC((char) (p.c() + 1));
    p.setI(p.i() + 1);
    p.setL(p.l() + 1);
    p.setF(p.f() + 1);
    p.setD(p.d() + 1);
  }

  @ForEach
  void posture(PostureRef p) {
    p.setStance(p.stance() == null ? Stance.WALK : null);
  }

  @ForEach
  void shape(ShapeRef s) {
    s.setBoundsLowX(s.boundsLowX() + s.bounds().high().y());
    s.setBoundsHigh(s.boundsLow());
  }

  @ForEach
  void aim(AimRef aim, @EntityId long self) {
    aim.setTarget(self);
  }

  @ForEach
  void stats(StatsRef stats) {
    Stats copy = stats.get();
    copy.health--;
    stats.set(copy);
    stats.log().add("hurt");
  }
}

@Schema
interface Kinds {}

class FieldKindsTest {
  private final World world = KindsSchema.builder().build();

  @AfterEach
  void close() {
    assertWhole(world);
    world.close();
  }

  @Test
  void extremeValuesSurviveMovesBetweenArchetypes() {
    List<Object> values =
        List.of(
            new Primitives(
                true,
                Byte.MIN_VALUE,
                Short.MIN_VALUE,
                Character.MAX_VALUE,
                Integer.MIN_VALUE,
                Long.MAX_VALUE,
                -0f,
                Double.NaN),
            new Posture(Stance.WALK),
            new Shape(new Box(new Point(1, 2), new Point(3, 4)), 5),
            new Aim(world.spawn()),
            new Luggage("bag", List.of("hat"), new int[] {1}, this));
    long entity = world.spawn(values.toArray());
    world.add(entity, Marked.class);
    for (Object value : values) {
      assertThat(world.get(entity, value.getClass())).isEqualTo(value);
    }
  }

  @Test
  void aRecordsDefaultsAreZerosEvenInAUsedRow() {
    world.destroy(
        world.spawn(
            new Primitives(true, (byte) 1, (short) 1, 'a', 1, 1, 1, 1), new Posture(Stance.RUN),
            new Shape(new Box(new Point(1, 2), new Point(3, 4)), 5), new Aim(9)));
    long entity = world.spawn(Primitives.class, Posture.class, Shape.class, Aim.class);
    assertThat(world.get(entity, Primitives.class))
        .isEqualTo(new Primitives(false, (byte) 0, (short) 0, '\0', 0, 0, 0, 0));
    assertThat(world.get(entity, Posture.class).stance()).isNull();
    assertThat(world.get(entity, Shape.class))
        .isEqualTo(new Shape(new Box(new Point(0, 0), new Point(0, 0)), 0));
    assertThat(world.get(entity, Aim.class).target()).isEqualTo(Entities.NONE);
    assertThat(world.isAlive(Entities.NONE)).isFalse();
  }

  @Test
  void refsReadAndWriteEveryKind() {
    long entity =
        world.spawn(
            Primitives.class,
            Posture.class,
            Aim.class,
            Stats.class,
            new Shape(new Box(new Point(1, 2), new Point(3, 4)), 5));
    world.tick(0);
    assertThat(world.get(entity, Primitives.class))
        .isEqualTo(new Primitives(true, (byte) 1, (short) 1, (char) 1, 1, 1, 1, 1));
    assertThat(world.get(entity, Posture.class).stance()).isEqualTo(Stance.WALK);
    assertThat(world.get(entity, Shape.class))
        .isEqualTo(new Shape(new Box(new Point(5, 2), new Point(5, 2)), 5));
    assertThat(world.get(entity, Aim.class).target()).isEqualTo(entity);
    assertThat(world.get(entity, Stats.class).health).isEqualTo(99);
    assertThat(world.get(entity, Stats.class).log).containsExactly("hurt");
    world.tick(0);
    assertThat(world.get(entity, Posture.class).stance()).isNull();
  }

  @Test
  void eachRowOfAClassFragmentRunsTheInitialisers() {
    long[] entities = world.spawnMany(Template.builder().with(Stats.class).build(), 2);
    long added = world.spawn();
    world.add(added, Stats.class);
    world.get(entities[0], Stats.class).log.add("mine alone");
    for (long entity : new long[] {entities[1], added}) {
      Stats stats = world.get(entity, Stats.class);
      assertThat(stats.health).isEqualTo(100);
      assertThat(stats.stance).isEqualTo(Stance.RUN);
      assertThat(stats.home).isEqualTo(new Point(1, 2));
      assertThat(stats.log).isEmpty();
    }
  }

  @Test
  void aClassFragmentIsCopiedInAndOut() {
    Stats given = new Stats();
    long entity = world.spawn(given);
    given.health = 1;
    world.get(entity, Stats.class).health = 2;
    assertThat(world.get(entity, Stats.class).health).isEqualTo(100);
  }

  @Test
  void aNullNestedRecordIsRefusedBeforeAnythingIsWritten() {
    Shape whole = new Shape(new Box(new Point(1, 2), new Point(3, 4)), 5);
    Shape holed = new Shape(new Box(new Point(9, 9), null), 9);
    long entity = world.spawn(whole);
    long bare = world.spawn();
    ShapeLookup.Writable shapes = ShapeLookup.Writable.of(world);
    assertRefused(NullPointerException.class, () -> world.spawn(holed), "Shape.bounds.high");
    assertRefused(NullPointerException.class, () -> world.set(entity, holed), "Shape.bounds.high");
    assertRefused(NullPointerException.class, () -> world.add(bare, holed), "Shape.bounds.high");
    assertRefused(
        NullPointerException.class,
        () -> shapes.setBounds(entity, holed.bounds()),
        "Shape.bounds.high");
    assertThat(world.get(entity, Shape.class)).isEqualTo(whole);
    assertThat(world.count(Shape.class)).isEqualTo(1);
    assertThat(world.count()).isEqualTo(2);
  }

  @Test
  void objectColumnsLetGoWhenTheirRowGoes() throws InterruptedException {
    world.spawn(Luggage.class);
    List<WeakReference<Object>> cargo =
        List.of(
            carriedUntil(world::destroy),
            carriedUntil(entity -> world.remove(entity, Luggage.class)),
            carriedUntil(
                entity -> {
                  world.add(entity, Marked.class);
                  world.destroy(entity);
                }));
    for (int attempt = 0;
        attempt < 50 && cargo.stream().anyMatch(held -> !held.refersTo(null));
        attempt++) {
      System.gc();
      Thread.sleep(10);
    }
    assertThat(cargo.stream().map(WeakReference::get).filter(Objects::nonNull).toList()).isEmpty();
  }

  private WeakReference<Object> carriedUntil(LongConsumer end) {
    Object cargo = new Object();
    end.accept(world.spawn(new Luggage("", List.of(), null, cargo)));
    return new WeakReference<>(cargo);
  }
}

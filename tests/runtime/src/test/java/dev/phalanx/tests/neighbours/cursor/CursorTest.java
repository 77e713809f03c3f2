package dev.phalanx.tests.neighbours.cursor;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.Entities;
import dev.phalanx.ProcessorException;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.inspect.MethodInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CursorTest {
  private static final Template THING =
      Template.builder().with(Position.class).with(new Heat(1)).build();

  private final World world = GameSchema.builder().threads(4).build();
  private final ThingsQuery.Near near = ThingsQuery.near(world);

  @AfterEach
  void close() {
    assertWhole(world);
    world.close();
  }

  @Test
  void aMethodSeesItsNeighboursAsTheyWereWhenItBegan() {
    long[] line = line(20_000);
    world.run(Spreading.class, 0);
    world.run(Spreading.class, 0);
    HeatLookup heats = HeatLookup.of(world);
    assertThat(Arrays.stream(line, 2, line.length - 2).map(heats::value).distinct().toArray())
        .asList()
        .containsExactly(9L);
    assertThat(heats.value(line[0])).isEqualTo(5);
  }

  @Test
  void optionalAndSharedValuesAreNullWhereTheyAreMissing() {
    world.spawn(THING, new Position(1, 0), new Name("ada"), new Team(7));
    world.spawn(THING, new Position(2, 0), new Burn(3));
    world.spawn(THING, new Position(3, 0), new Team(8));
    Consumer<ThingsQuery.Near> check =
        cursor -> {
          List<String> seen = new ArrayList<>();
          for (cursor.nearest(0, 0, 5, 5); cursor.next(); ) {
            NameView name = cursor.name();
            BurnView burn = cursor.burn();
            seen.add(
                (name == null ? "-" : name.text())
                    + (burn == null ? "-" : burn.left())
                    + cursor.team());
          }
          assertThat(seen)
              .containsExactly("ada-Team[number=7]", "-3null", "--Team[number=8]")
              .inOrder();
        };
    check.accept(near);
    inAMethod(check);
  }

  @Test
  void aSparseFragmentCanHoldThePlace() {
    long[] line = line(3);
    world.add(line[2], new Spark(50, 0));
    world.add(line[1], new Spark(51, 1));
    SparksQuery.Near sparks = SparksQuery.near(world);
    List<Long> seen = new ArrayList<>();
    for (sparks.nearest(0, 0, 100, 5); sparks.next(); ) {
      seen.add(sparks.entity());
    }
    assertThat(seen).containsExactly(line[2], line[1]).inOrder();
  }

  @Test
  void aWalkBetweenTicksMayChangeTheWorldAndSearchItAgain() {
    long[] line = line(5);
    ThingsQuery.Near inner = ThingsQuery.near(world);
    List<Long> walked = new ArrayList<>();
    List<Integer> left = new ArrayList<>();
    for (near.nearest(0, 0, 10, 4); near.next(); ) {
      world.destroy(near.entity());
      inner.within(0, 0, 10);
      left.add(count(inner));
      walked.add(near.entity() * near.heat().value());
    }
    assertThat(walked).containsExactly(line[0], line[1], line[2], line[3]).inOrder();
    assertThat(left).containsExactly(4, 3, 2, 1).inOrder();
  }

  @Test
  void aSearchInsideAWritingLoopSeesTheRowsWrittenSoFar() {
    line(3);
    List<Integer> arrived = new ArrayList<>();
    MovableQuery.of(world)
        .forEach(
            row -> {
              row.position().setX(100);
              near.within(100, 0, 1);
              arrived.add(count(near));
            });
    assertThat(arrived).containsExactly(1, 2, 3).inOrder();
  }

  @ParameterizedTest
  @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY})
  void aPositionThatIsNotFiniteIsNamedUntilItIsMended(float bad) {
    long lost = line(10_000)[7_000];
    world.set(lost, new Position(0, bad));
    String[] phrases = {
      Entities.toString(lost), "Position.y = " + bad, "Things", "finite position"
    };
    assertRefused(IllegalStateException.class, () -> near.within(0, 0, 1), phrases);
    assertRefused(ProcessorException.class, () -> world.run(Spreading.class, 0), phrases);

    world.set(lost, new Position(0, 1));
    near.within(0, 0, 1);
    assertThat(count(near)).isEqualTo(3);
  }

  @Test
  void aBadSearchIsRefused() {
    Class<IllegalArgumentException> refusal = IllegalArgumentException.class;
    assertRefused(refusal, () -> near.within(0, 0, -1), "Things", "radius of -1.0", "zero or more");
    assertRefused(refusal, () -> near.nearest(0, 0, Float.NaN, 1), "radius of NaN");
    assertRefused(refusal, () -> near.nearest(0, 0, 1, -2), "the -2 nearest");
    assertRefused(refusal, () -> near.within(Float.NaN, 2, 1), "(NaN, 2.0)", "finite");
    assertRefused(
        refusal,
        () -> near.nearest(1, Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY, 1),
        "(1.0, -Infinity)");
  }

  @Test
  void aBadTorusIsRefused() {
    World.Builder builder = GameSchema.builder();
    Class<IllegalArgumentException> refusal = IllegalArgumentException.class;
    assertRefused(
        refusal, () -> builder.wrap(ThingsQuery.class, 1, 1), "ThingsQuery is not a spatial query");
    assertRefused(refusal, () -> builder.wrap(Things.class, 1, 0), "Things cannot wrap after 0.0");
    assertRefused(refusal, () -> builder.wrap(Things.class, Float.NaN, 1), "after NaN");
    assertRefused(refusal, () -> builder.wrap(Things.class, 1, 1, 1).build(), "two axes");
  }

  @Test
  void aCursorIsReadOnlyAtANeighbour() {
    line(1);
    near.within(0, 0, 1);
    assertRefused(IllegalStateException.class, near::entity, "at no neighbour");
    assertThat(count(near)).isEqualTo(1);
    assertRefused(IllegalStateException.class, near::heat, "at no neighbour");
    assertRefused(
        IllegalStateException.class,
        () -> near.nearest(0, 0, 1, 1, ThingsQuery.Near::next),
        "Only read");
    near.within(0, 0, 1);
    assertThat(count(near)).isEqualTo(1);
  }

  @Test
  void aKeptCursorOrViewThrows() {
    line(2);
    List<ThingsQuery.Near> kept = new ArrayList<>();
    inAMethod(
        cursor -> {
          kept.add(cursor);
          List<HeatView> views = new ArrayList<>();
          for (cursor.within(0, 0, 1); cursor.next(); ) {
            views.add(cursor.heat());
          }
          assertRefused(IllegalStateException.class, views.get(0)::value, "HeatView was kept");
        });
    assertRefused(
        IllegalStateException.class,
        () -> kept.get(0).within(0, 0, 1),
        "ThingsQuery.Near was kept");
  }

  @Test
  void aCursorOfTheWorldIsRefusedInAMethod() {
    inAMethod(
        cursor ->
            assertRefused(
                IllegalStateException.class,
                () -> near.within(0, 0, 1),
                "near(world)",
                "inside a processor"));
  }

  @Test
  void inspectShowsTheQueryAndItsReads() {
    line(3);
    MethodInfo method =
        world.inspect().graphs().stream()
            .flatMap(graph -> graph.processors().stream())
            .filter(processor -> processor.javaType() == Scripted.class)
            .findFirst()
            .orElseThrow()
            .methods()
            .get(0);
    assertThat(method.reads()).containsAtLeast(Position.class, Heat.class, Team.class);
    assertThat(method.writes()).isEmpty();
    assertThat(method.namedQueries().get(0).count()).isEqualTo(3);
  }

  private long[] line(int count) {
    return world.spawnMany(
        THING, count, (entity, index) -> world.set(entity, new Position(index, 0)));
  }

  private void inAMethod(Consumer<ThingsQuery.Near> action) {
    world.subsystem(Script.class).action = action;
    world.run(Scripted.class, 0);
  }

  private static int count(ThingsQuery.Near cursor) {
    int count = 0;
    while (cursor.next()) {
      count++;
    }
    return count;
  }
}

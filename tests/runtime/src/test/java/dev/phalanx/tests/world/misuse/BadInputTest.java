package dev.phalanx.tests.world.misuse;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Fragment
record Health(int points) {}

@Fragment
record Armor(int points) {}

@Tag
record Boss() {}

record Stranger(int value) {}

@Processor
class Bleed {
  @ForEach
  void bleed(HealthRef health) {
    health.setPoints(health.points() - 1);
  }
}

@Processor(autoRegister = false)
class Heal {
  @ForEach
  void heal(HealthRef health) {
    health.setPoints(health.points() + 1);
  }
}

@Query
interface Living {
  HealthView health();
}

@Schema
interface Misused {}

/** After every test the world must be as it was before. */
class BadInputTest {
  private final World world = MisusedSchema.builder().build();
  private final LivingQuery living = LivingQuery.of(world);
  private long dead;
  private long hero;

  @BeforeEach
  void giveADeadEntitysSlotToTheHero() {
    dead = world.spawn(new Health(1));
    world.destroy(dead);
    hero = world.spawn(new Health(10));
  }

  @AfterEach
  void nothingChanged() {
    assertWhole(world);
    assertThat(world.count()).isEqualTo(1);
    assertThat(world.get(hero, Health.class)).isEqualTo(new Health(10));
    assertThat(world.count(Armor.class) + world.count(Boss.class)).isEqualTo(0);
    assertThat(world.clock().index()).isEqualTo(0);
    try (World untouched = MisusedSchema.builder().build()) {
      untouched.spawn();
      assertThat(world.spawn()).isEqualTo(untouched.spawn());
    }
    world.close();
  }

  @Test
  void aStaleHandle() {
    assertThat(world.isAlive(dead)).isFalse();
    callsOn(dead)
        .forEach(
            call ->
                assertRefused(
                    IllegalArgumentException.class,
                    call,
                    Entities.toString(dead),
                    "not alive",
                    "isAlive"));
  }

  @ParameterizedTest
  @ValueSource(
      longs = {-1, 1, 3L << 32, 1L << 32 | 5, 1L << 32 | 1 << 30, Long.MIN_VALUE, Long.MAX_VALUE})
  void aHandleThatWasNeverGivenOut(long handle) {
    assertThat(world.isAlive(handle)).isFalse();
    callsOn(handle)
        .forEach(call -> assertRefused(IllegalArgumentException.class, call, "not alive"));
  }

  @Test
  void noEntity() {
    callsOn(Entities.NONE)
        .forEach(call -> assertRefused(IllegalArgumentException.class, call, "Entities.NONE"));
  }

  @Test
  void anUndeclaredType() {
    Template template = Template.builder().with(Boss.class).with(Stranger.class).build();
    Stream.of(
            callsWith(new Stranger(1), Stranger.class),
            List.<Executable>of(
                () -> world.spawnMany(template, 3),
                () -> world.add(hero, template),
                () -> world.addAll(living, template)))
        .flatMap(List::stream)
        .forEach(
            call ->
                assertRefused(
                    IllegalArgumentException.class, call, "Stranger", "Misused", "@Fragment"));
  }

  @Test
  void aNull() {
    List<Executable> calls = new ArrayList<>(callsWith(null, null));
    calls.addAll(
        List.of(
            () -> world.spawn((Object[]) null),
            () -> world.spawnMany(null, 1),
            () -> world.count((Class<?>[]) null),
            () -> world.destroyAll(null),
            () -> world.run(null, 0),
            () -> world.subsystem(null),
            () -> world.onPhaseStart(null, () -> {}),
            () -> world.onPhaseEnd(Phase.FRAME_END, null),
            () -> LivingQuery.of(null)));
    calls.forEach(
        call ->
            assertThat(assertRefused(NullPointerException.class, call, " null"))
                .hasMessageThat()
                .doesNotContain("Cannot invoke"));
  }

  @ParameterizedTest
  @ValueSource(floats = {-1, -Float.MIN_VALUE, Float.NaN, Float.POSITIVE_INFINITY})
  void aDeltaThatIsNoLengthOfTime(float delta) {
    List.<Executable>of(
            () -> world.tick(delta), () -> world.advance(delta), () -> world.run(Heal.class, delta))
        .forEach(
            call ->
                assertRefused(
                    IllegalArgumentException.class, call, "delta is " + delta, "zero or more"));
  }

  @Test
  void anAbsentFragment() {
    assertRefused(
        IllegalArgumentException.class,
        () -> world.get(hero, Armor.class),
        Entities.toString(hero),
        "no Armor");
    assertRefused(
        IllegalArgumentException.class, () -> world.set(hero, new Armor(1)), "no Armor", "add");
    world.remove(hero, Armor.class);
  }

  @Test
  void aClassWhereAValueIsNeeded() {
    assertRefused(
        IllegalArgumentException.class, () -> world.get(hero, Boss.class), "Boss is a tag", "has(");
    assertRefused(
        IllegalArgumentException.class, () -> world.set(hero, Health.class), "Health.class", "add");
    world.add(hero, Health.class);
  }

  @Test
  void aNegativeOrImpossibleCount() {
    Template template = Template.builder().with(Boss.class).build();
    assertRefused(IllegalArgumentException.class, () -> world.spawnMany(template, -1), "-1");
    assertRefused(
        IllegalStateException.class, () -> world.spawnMany(template, Integer.MAX_VALUE), "at most");
    assertThat(world.spawnMany(template, 0)).isEmpty();
  }

  @Test
  void runningWhatIsNotRunByHand() {
    assertRefused(
        IllegalArgumentException.class,
        () -> world.run(Bleed.class, 0),
        "Bleed",
        "autoRegister = false");
    assertRefused(
        IllegalArgumentException.class,
        () -> world.run(Health.class, 0),
        "Health is not a processor or group");
  }

  private List<Executable> callsOn(long entity) {
    return List.of(
        () -> world.add(entity, new Armor(1)),
        () -> world.set(entity, new Health(0)),
        () -> world.get(entity, Health.class),
        () -> world.remove(entity, Health.class),
        () -> world.destroy(entity),
        () -> world.has(entity, Health.class));
  }

  private List<Executable> callsWith(Object value, Class<?> type) {
    return List.of(
        () -> world.spawn(Boss.class, value),
        () -> world.spawn(new Armor(1), type),
        () -> world.add(hero, value),
        () -> world.set(hero, value),
        () -> world.get(hero, type),
        () -> world.remove(hero, type),
        () -> world.has(hero, type),
        () -> world.count(Boss.class, type),
        () -> world.addAll(living, value),
        () -> world.removeAll(living, type));
  }
}

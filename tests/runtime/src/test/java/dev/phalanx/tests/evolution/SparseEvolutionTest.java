package dev.phalanx.tests.evolution;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Saves.throughBytes;

import dev.phalanx.Entities;
import dev.phalanx.Snapshot;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.evolution.autumn.Autumn;
import dev.phalanx.tests.evolution.autumn.AutumnSchema;
import dev.phalanx.tests.evolution.autumn.Autumn_NameIndex;
import dev.phalanx.tests.evolution.autumn.Autumn_TargetIndex;
import dev.phalanx.tests.evolution.autumn.Autumn_WalletIndex;
import dev.phalanx.tests.evolution.spring.Spring;
import dev.phalanx.tests.evolution.spring.SpringSchema;
import dev.phalanx.tests.storage.Checks;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SparseEvolutionTest {
  private final World old = SpringSchema.builder().threads(1).build();
  private final World world = AutumnSchema.builder().threads(1).build();
  // More than a chunk, so that a value's place among the saved ones is not its row.
  private final long[] crowd =
      old.spawnMany(Template.builder().with(Spring.Name.class).build(), 4300);

  @AfterEach
  void close() {
    Checks.assertWhole(world);
    old.close();
    world.close();
  }

  private Snapshot save() {
    return throughBytes(old.snapshot());
  }

  private void giveEvery(int step, IntFunction<Object> part) {
    for (int i = 0; i < crowd.length; i += step) {
      old.add(crowd[i], part.apply(i));
    }
  }

  /** The function gives null for those that must lack the type. */
  private <T> void assertEach(Class<T> type, IntFunction<@Nullable T> expected) {
    for (int i = 0; i < crowd.length; i++) {
      assertWithMessage("entity %s", i)
          .that(world.has(crowd[i], type) ? world.get(crowd[i], type) : null)
          .isEqualTo(expected.apply(i));
    }
  }

  @Test
  void fragmentsBecomeSparseAndCeaseToBe() {
    giveEvery(3, Spring.Burn::new);
    giveEvery(5, Spring.Wound::new);

    world.restore(save());

    assertEach(Autumn.Burn.class, i -> i % 3 == 0 ? new Autumn.Burn(i) : null);
    assertEach(Autumn.Wound.class, i -> i % 5 == 0 ? new Autumn.Wound(i) : null);
    assertThat(world.inspect().archetypes()).hasSize(2);
  }

  @Test
  void fieldsMoveBetweenSparseFragmentsAndOthers() {
    giveEvery(2, i -> new Spring.Stats(i, -i));
    giveEvery(3, i -> new Spring.Poison(i + 1, (short) i));

    world.restore(save());

    assertEach(Autumn.Mana.class, i -> i % 2 == 0 ? new Autumn.Mana(-i) : null);
    assertEach(
        Autumn.Stats.class,
        i ->
            i % 2 == 0 || i % 3 == 0
                ? new Autumn.Stats(i % 2 == 0 ? i : 0, i % 3 == 0 ? i + 1 : 0)
                : null);
    for (int i = 0; i < crowd.length; i += 3) {
      Autumn.Poison poison = world.get(crowd[i], Autumn.Poison.class);
      assertThat(poison.turns).isEqualTo(i);
      assertThat(poison.cures).isEmpty();
      poison.cures.add("its own");
    }
  }

  @Test
  void aSparseFragmentBecomesATagOnceItsFieldsMayGo() {
    giveEvery(3, Spring.Curse::new);
    giveEvery(4, Spring.Charm::new);
    Snapshot save = save();

    assertRefused(
        IllegalArgumentException.class, () -> world.restore(save), "Curse.power", "Charm.power");
    world.restore(save, name -> name.endsWith(".power"));

    for (int i = 0; i < crowd.length; i++) {
      assertThat(world.has(crowd[i], Autumn.Curse.class)).isEqualTo(i % 3 == 0);
      assertThat(world.has(crowd[i], Autumn.Charm.class)).isEqualTo(i % 4 == 0);
    }
  }

  @Test
  void aSparseFragmentThatIsGoneIsRefusedOrDropped() {
    giveEvery(7, Spring.Purse::new);
    Snapshot save = save();

    assertRefused(IllegalArgumentException.class, () -> world.restore(save), "Spring.Purse");
    world.restore(save, (Autumn.OLD + "Purse")::equals);

    assertThat(world.count()).isEqualTo(crowd.length);
  }

  @Test
  void aMigrationReadsAddsAndRemovesSparseFragments() {
    giveEvery(7, Spring.Purse::new);
    giveEvery(2, Spring.Burn::new);
    assertThat(Autumn_WalletIndex.of(world).countWithCoins(700)).isEqualTo(0);

    world.restore(
        save(),
        name -> false,
        entity -> {
          if (entity.has("Purse")) {
            entity.add(new Autumn.Wallet(100 * entity.number("Purse.dollars").intValue()));
            entity.remove(Autumn.Burn.class);
          } else if (entity.has("Burn") && entity.number("Burn.heat").intValue() % 4 == 0) {
            entity.add(new Autumn.Burn(-1));
          } else {
            entity.add(Autumn.Burn.class);
          }
        });

    assertEach(Autumn.Wallet.class, i -> i % 7 == 0 ? new Autumn.Wallet(100 * i) : null);
    assertEach(
        Autumn.Burn.class,
        i -> i % 7 == 0 ? null : new Autumn.Burn(i % 4 == 0 ? -1 : i % 2 == 0 ? i : 0));
    assertThat(Autumn_WalletIndex.of(world).withCoins(700)).asList().containsExactly(crowd[7]);
  }

  @Test
  void aMigrationsEditsOfOneTypeCountInOrder() {
    giveEvery(1, i -> new Spring.Burn(9));

    world.restore(
        save(),
        name -> false,
        entity -> {
          if (entity.handle() == crowd[0]) {
            entity.add(new Autumn.Burn(1));
            entity.remove(Autumn.Burn.class);
          } else if (entity.handle() == crowd[1]) {
            entity.remove(Autumn.Burn.class);
            entity.add(new Autumn.Burn(2));
          }
        });

    assertEach(Autumn.Burn.class, i -> i == 0 ? null : new Autumn.Burn(i == 1 ? 2 : 9));
  }

  @Test
  void aFieldThatGainsAnIndexIsFoundByItsSavedValues() {
    old.set(crowd[4200], new Spring.Name("Ada"));
    old.add(crowd[3], new Spring.Target(crowd[4200]));

    world.restore(save());

    assertThat(Autumn_NameIndex.of(world).withText("Ada")).asList().containsExactly(crowd[4200]);
    assertThat(Autumn_NameIndex.of(world).countWithText(null)).isEqualTo(crowd.length - 1);
    assertThat(Autumn_TargetIndex.of(world).firstWithEntity(crowd[4200])).isEqualTo(crowd[3]);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFieldThatGainsOnGoneActsOnWhatDiesLaterOrWasDeadAlready(boolean wasDead) {
    old.add(crowd[1], new Spring.Ties(crowd[0], Entities.NONE));
    old.add(crowd[2], new Spring.Ties(Entities.NONE, crowd[0]));
    old.add(crowd[3], new Spring.Target(crowd[2]));
    if (wasDead) {
      old.destroy(crowd[0]);
    }

    world.restore(save());
    assertThat(world.isAlive(crowd[2])).isTrue();
    if (wasDead) {
      world.flush();
    } else {
      world.destroy(crowd[0]);
    }

    assertThat(world.get(crowd[1], Autumn.Ties.class).friend()).isEqualTo(Entities.NONE);
    assertThat(world.isAlive(crowd[2])).isFalse();
    assertThat(world.has(crowd[3], Autumn.Target.class)).isFalse();
  }
}

package dev.phalanx.tests.evolution;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Saves.throughBytes;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.SavedEntity;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.tests.evolution.first.First;
import dev.phalanx.tests.evolution.first.FirstSchema;
import dev.phalanx.tests.evolution.second.Second;
import dev.phalanx.tests.evolution.second.SecondSchema;
import dev.phalanx.tests.storage.Checks;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class EvolutionTest {
  private final World old = FirstSchema.builder().build();
  private final World world = SecondSchema.builder().build();

  @AfterEach
  void close() {
    Checks.assertWhole(world);
    old.close();
    world.close();
  }

  private Snapshot save() {
    return throughBytes(old.snapshot());
  }

  private long populate() {
    First.Bank bank = old.subsystem(First.Bank.class);
    bank.gold = 70;
    bank.debt = 8;
    bank.x = 3;
    bank.y = 4;
    bank.cache = 99;
    old.subsystem(First.Mine.class).depth = 12;
    return old.spawn(
        new First.Stats(40, 70),
        new First.Place(1, 2),
        new First.Speed(5, 6),
        new First.Armour(9, First.Side.LEFT),
        new First.Life(30));
  }

  private void assertMigrated(long entity) {
    assertThat(world.get(entity, Second.Stats.class)).isEqualTo(new Second.Stats(40, 0));
    assertThat(world.get(entity, Second.Mana.class).points).isEqualTo(70);
    assertThat(world.get(entity, Second.Mana.class).regeneration).isEqualTo(3);
    assertThat(world.get(entity, Second.Body.class))
        .isEqualTo(new Second.Body(new Second.Vec(1, 2), new Second.Vec(5, 6)));
    assertThat(world.get(entity, Second.Armour.class))
        .isEqualTo(new Second.Armour(9, 0, Second.Side.RIGHT));
    assertThat(world.get(entity, Second.Age.class)).isEqualTo(new Second.Age(30));
    assertThat(world.has(entity, Second.Life.class)).isFalse();
    assertThat(world.subsystem(Second.Bank.class).gold).isEqualTo(70);
    assertThat(world.subsystem(Second.Bank.class).vault).isEqualTo(new Second.Vec(3, 4));
    assertThat(world.subsystem(Second.Bank.class).cache).isEqualTo(0);
    assertThat(world.subsystem(Second.Lender.class).owed).isEqualTo(8);
    assertThat(world.subsystem(Second.Mine.class).depth).isEqualTo(12);
  }

  @Test
  void fieldsMoveAndRenamesOutrankReusedNames() {
    long entity = populate();
    world.restore(save());
    assertMigrated(entity);
  }

  // Release 0.1.0 wrote it, with the entity of populate().
  @Test
  void aFileOfFormat1MigratesAlike() throws IOException {
    try (InputStream in = EvolutionTest.class.getResourceAsStream("first-format1.phx")) {
      world.restore(Snapshot.readFrom(in));
    }
    long entity = 1L << 32;
    assertThat(world.get(entity, Second.Mana.class).points).isEqualTo(70);
    assertThat(world.get(entity, Second.Body.class).speed()).isEqualTo(new Second.Vec(5, 6));
    assertThat(world.get(entity, Second.Armour.class))
        .isEqualTo(new Second.Armour(9, 0, Second.Side.RIGHT));
  }

  @Test
  void aSaveOfTheNewVersionIsNotRenamedAgain() {
    // With no Age and no Mana in the save, only its record of renames tells it from an old one.
    long entity =
        world.spawn(
            new Second.Life(7), new Second.Stats(1, 2), new Second.Armour(9, 4, Second.Side.LEFT));
    long hash = world.hash();
    world.restore(throughBytes(world.snapshot()));
    assertThat(world.get(entity, Second.Life.class)).isEqualTo(new Second.Life(7));
    assertThat(world.get(entity, Second.Armour.class))
        .isEqualTo(new Second.Armour(9, 4, Second.Side.LEFT));
    assertThat(world.hash()).isEqualTo(hash);
  }

  @Test
  void aMovedFieldBringsItsFragmentToJustThoseThatHadIt() {
    long still = old.spawn(new First.Place(1, 2));
    long adrift = old.spawn(new First.Speed(5, 6));
    long bare = old.spawn(new First.Armour(1, First.Side.MIDDLE));
    world.restore(save());
    Second.Vec zero = new Second.Vec(0, 0);
    assertThat(world.get(still, Second.Body.class))
        .isEqualTo(new Second.Body(new Second.Vec(1, 2), zero));
    assertThat(world.get(adrift, Second.Body.class))
        .isEqualTo(new Second.Body(zero, new Second.Vec(5, 6)));
    assertThat(world.get(bare, Second.Armour.class).side()).isEqualTo(Second.Side.RIGHT);
    assertThat(world.count(Second.Body.class)).isEqualTo(2);
    assertThat(world.count(Second.Mana.class)).isEqualTo(0);
  }

  @Test
  void stateThatTheSaveLacksGoesBackToWhatItWasBeforeTheFirstStep() {
    world.subsystem(Second.Bank.class).interest = 6;
    world.tick(1);
    world.subsystem(Second.Bank.class).interest = 50;
    world.subsystem(Second.Mine.class).shafts = 9;
    world.restore(save());
    assertThat(world.subsystem(Second.Bank.class).interest).isEqualTo(6);
    assertThat(world.subsystem(Second.Mine.class).shafts).isEqualTo(1);
  }

  @Test
  void aMigrationReadsOldValuesAndWritesNewOnes() {
    old.subsystem(First.Bank.class).gold = 100;
    long[] entities = new long[10_000];
    for (int i = 0; i < entities.length; i++) {
      entities[i] =
          old.spawn(new First.Stats(i, 1), new First.Purse(i + " coins"), new First.Life(i));
      if (i % 3 == 0) {
        old.add(entities[i], First.Cursed.class);
      }
    }
    world.restore(
        save(),
        name -> false,
        entity -> {
          int hp = entity.number("Stats.hp").intValue();
          String coins = entity.get("Purse.coins", String.class).replace(" coins", "");
          entity.add(
              new Second.Wallet(Integer.parseInt(coins) + entity.number("Bank.gold").intValue()));
          entity.add(new Second.Stats(hp * 10, 0));
          entity.add(new Second.Caste(hp % 2));
          if (entity.has("Cursed")) {
            entity.add(Second.Doomed.class);
            entity.remove(Second.Age.class);
          }
        });
    for (int i = 0; i < entities.length; i++) {
      assertThat(world.get(entities[i], Second.Wallet.class).coins()).isEqualTo(i + 100);
      assertThat(world.get(entities[i], Second.Stats.class).hp()).isEqualTo(i * 10);
      assertThat(world.get(entities[i], Second.Caste.class).level()).isEqualTo(i % 2);
      assertThat(world.get(entities[i], Second.Mana.class).points).isEqualTo(1);
      assertThat(world.has(entities[i], Second.Doomed.class)).isEqualTo(i % 3 == 0);
      assertThat(world.has(entities[i], Second.Age.class)).isEqualTo(i % 3 != 0);
    }
  }

  @Test
  void aMigrationThatFailsOrMissesDataChangesNothing() {
    old.spawn(new First.Purse("7"));
    Snapshot save = save();
    world.spawn(new Second.Wallet(1));
    long hash = world.hash();
    assertThat(refusal(save, entity -> entity.has("Purse.coin")))
        .contains(Second.OLD + "Purse: the schema has no such type");
    assertThat(refusal(save, entity -> entity.number("Purse.coin")))
        .containsMatch("entity 0v1.*no field Purse.coin\\..*First.Purse.coins");
    assertThat(refusal(save, entity -> entity.number("Purse.coins")))
        .contains("Ask for String.class");
    assertThat(refusal(save, entity -> world.spawn())).contains("world.spawn was called inside");
    assertThat(world.hash()).isEqualTo(hash);
  }

  private String refusal(Snapshot save, Consumer<SavedEntity> migration) {
    return assertThrows(
            IllegalArgumentException.class, () -> world.restore(save, name -> false, migration))
        .getMessage();
  }
}

package dev.phalanx.tests.state;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Saves.throughBytes;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Lifecycle;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.annotations.Transient;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class StateTest {
  private static final UUID SEAL = new UUID(1, 2);

  private final World world = builder().build();
  private final World other = builder().build();
  private final Bank bank = world.subsystem(Bank.class);

  private static World.Builder builder() {
    return GameSchema.builder().codec(UUID.class, new Uuids());
  }

  @AfterEach
  void close() {
    world.close();
    other.close();
  }

  @Test
  void fieldsGoOnInAnotherWorldAsInTheOriginal() {
    for (int tick = 0; tick < 10; tick++) {
      world.tick(1);
    }
    bank.season = Season.WINTER;
    bank.note = "thaw";
    bank.owner = SEAL;
    other.restore(throughBytes(world.snapshot()));
    assertThat(other.hash()).isEqualTo(world.hash());
    other.tick(1);
    Bank loaded = other.subsystem(Bank.class);
    assertThat(Arrays.asList(loaded.gold, loaded.season, loaded.note, loaded.owner, loaded.toll))
        .isEqualTo(Arrays.asList(66L, Season.WINTER, "thaw", SEAL, null));
  }

  @Test
  void aFieldIsInTheHashAndInDifferencesUnlessItIsLeftOut() {
    bank.cache = 5;
    world.subsystem(Screen.class).lines.add("hello");
    assertThat(world.hash()).isEqualTo(other.hash());
    bank.gold = 3;
    assertThat(world.hash()).isNotEqualTo(other.hash());
    assertThat(world.snapshot().firstDifference(other.snapshot()).orElseThrow().toString())
        .endsWith("Bank.gold: 3 against 0");
    world.restore(other.snapshot());
    assertThat(bank.gold).isEqualTo(0);
    assertThat(bank.cache).isEqualTo(5);
  }

  @Test
  void recordsComeBackAsTheyWereOrAsNull() {
    Snapshot empty = world.snapshot();
    bank.toll = new Toll(0, "north");
    bank.charter = new Charter(new Toll(6, "south"), SEAL);
    Snapshot filled = world.snapshot();
    world.restore(throughBytes(empty));
    assertThat(bank.toll).isNull();
    assertThat(bank.charter).isNull();
    world.restore(filled);
    assertThat(bank.toll.coins()).isEqualTo(1);
    assertThat(bank.charter.toll().coins()).isEqualTo(7);
    assertThat(bank.charter.seal()).isEqualTo(SEAL);
    assertThat(world.hash()).isEqualTo(filled.hash());
  }

  @Test
  void aSaveOfNoBytesIsLoadedBesideTheFieldsThatASubclassAdds() {
    Bans bans = world.subsystem(Bans.class);
    bans.appeals = 2;
    Snapshot none = throughBytes(world.snapshot());
    bans.ids().add(7);
    bans.appeals = 3;
    world.restore(none);
    assertThat(bans.ids()).isEmpty();
    assertThat(bans.appeals).isEqualTo(2);
  }

  @Test
  void aLoadThatFailsPutsBackTheFieldsAssignedBeforeIt() {
    try (World picky = builder().subsystem(Dice.class, new SavedDice()).build()) {
      SavedDice dice = (SavedDice) picky.subsystem(Dice.class);
      Snapshot start = picky.snapshot();
      picky.tick(1);
      dice.roll();
      long hash = picky.hash();
      dice.refusesOnce = true;
      assertThrows(IllegalArgumentException.class, () -> picky.restore(start));
      assertThat(picky.hash()).isEqualTo(hash);
      picky.restore(start);
      assertThat(dice.roll()).isEqualTo(1);
    }
  }

  @Test
  void whatHidesBehindAnInterfaceOrInASubclassMustBeAccountedFor() {
    try (World hidden = builder().subsystem(Dice.class, () -> 4).processor(new Mint() {}).build()) {
      String message = assertThrows(IllegalStateException.class, hidden::snapshot).getMessage();
      assertThat(message).containsMatch("Dice is a .*StateTest");
      assertThat(message).containsMatch("Mint is a .*StateTest");
    }
    try (World excused = builder().subsystem(Dice.class, new LoadedDice()).build()) {
      assertThat(excused.hash()).isEqualTo(world.hash());
    }
  }

  @Test
  void aCodecMayBeGivenForOneField() {
    try (World partly = GameSchema.builder().codec(Bank.class, "owner", new Uuids()).build()) {
      String message = assertThrows(IllegalStateException.class, partly::hash).getMessage();
      assertThat(message).contains("Bank.charter.seal needs a codec for UUID");
      assertThat(message).doesNotContain("owner");
    }
  }

  @Transient
  private static final class LoadedDice implements Dice {
    @Override
    public int roll() {
      return 6;
    }
  }

  private static final class SavedDice implements Dice, Lifecycle {
    private int last;
    private boolean refusesOnce;

    @Override
    public int roll() {
      return ++last;
    }

    @Override
    public void save(DataOutput out) throws IOException {
      out.writeInt(last);
    }

    @Override
    public void load(DataInput in) throws IOException {
      last = in.readInt();
      if (refusesOnce) {
        refusesOnce = false;
        throw new IOException("refused");
      }
    }
  }
}

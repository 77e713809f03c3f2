package dev.phalanx.tests.overloads;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Signal;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverloadsTest {
  @Schema
  interface Game {}

  @Signal
  record Hit(int points) {}

  @Signal
  record Heal(int points) {}

  @Fragment
  record Health(int points) {}

  @Fragment
  record Armour(int points) {}

  @Processor
  static class Scribe {
    String seen = "";

    @OnAdd(Armour.class)
    void note() {}

    @OnSignal
    void note(Hit hit) {
      seen += "hit " + hit.points() + ";";
    }

    @OnSignal
    void note(Heal heal) {
      seen += "heal " + heal.points() + ";";
    }

    @OnSignal
    void note(Hit hit, OverloadsTest_ArmourView armour) {
      seen += "dent " + (armour.points() - hit.points()) + ";";
    }

    @ForEach(changed = Health.class)
    void note(OverloadsTest_HealthView health) {
      seen += "health " + health.points() + ";";
    }

    @ForEach(changed = Armour.class)
    void note(OverloadsTest_ArmourView armour) {
      seen += "armour " + armour.points() + ";";
    }
  }

  @Test
  void eachOverloadKeepsItsSignalsAndMarksThroughAFile(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("save");
    try (World world = OverloadsTest_GameSchema.builder().build()) {
      long knight = world.spawn(new Health(1), new Armour(9));
      world.tick(1);
      world.set(knight, new Health(2));
      world.signals(Hit.class).send(knight, new Hit(3));
      world.signals(Heal.class).send(knight, new Heal(4));
      world.snapshot().writeTo(file);
    }
    Scribe scribe = new Scribe();
    try (World world = OverloadsTest_GameSchema.builder().processor(scribe).build()) {
      world.restore(Snapshot.readFrom(file));
      world.tick(1);
    }

    assertThat(scribe.seen).isEqualTo("health 1;armour 9;hit 3;heal 4;dent 6;health 2;");
  }
}

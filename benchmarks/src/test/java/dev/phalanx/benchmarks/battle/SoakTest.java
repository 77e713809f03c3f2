package dev.phalanx.benchmarks.battle;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.battle.Battle;
import dev.phalanx.battle.OpsAudit;
import dev.phalanx.battle.scenario.ScenarioFile;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class SoakTest {
  @Test
  void aRoundIsTheBattleItself() {
    StringWriter out = new StringWriter();
    new CommandLine(new Soak())
        .setOut(new PrintWriter(out))
        .execute("--minutes=0", "--agents=200", "--ticks=30");

    try (Battle battle =
        new Battle(ScenarioFile.standard(), new OpsAudit(null), 1).deploy(200, 1)) {
      for (int tick = 0; tick < 30; tick++) {
        battle.loop().step();
      }
      assertThat(out.toString())
          .matches(
              "[\\d.]+ ms per tick, [\\d.]+ MB live, hash %016x\\R"
                  .formatted(battle.world().hash()));
    }
  }
}

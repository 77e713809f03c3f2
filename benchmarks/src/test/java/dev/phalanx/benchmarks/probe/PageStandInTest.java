package dev.phalanx.benchmarks.probe;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.benchmarks.battle.BattleTrial;
import dev.phalanx.debugger.Debugger;
import org.junit.jupiter.api.Test;

class PageStandInTest {
  @Test
  void anOpenPageTurnsTimingOnUntilItsDebuggerCloses() {
    try (BattleTrial battle = new BattleTrial(100, 1)) {
      try (Debugger debugger = Debugger.builder(battle.world()).port(0).start();
          PageStandIn page = new PageStandIn(debugger.uri().resolve("api/archetypes"))) {
        page.awaitAnswer(battle::run);

        assertThat(battle.world().inspect().isTiming()).isTrue();
      }
      assertThat(battle.world().inspect().isTiming()).isFalse();
    }
  }

  @Test
  void aViewThatIsRefusedIsNotMeasured() {
    try (BattleTrial battle = new BattleTrial(100, 1);
        Debugger debugger = Debugger.builder(battle.world()).port(0).start()) {
      PageStandIn page = new PageStandIn(debugger.uri().resolve("api/missing"));

      assertThrows(IllegalStateException.class, () -> page.awaitAnswer(battle::run));
      assertThat(assertThrows(IllegalStateException.class, page::close))
          .hasMessageThat()
          .contains("api/missing failed");
    }
  }
}

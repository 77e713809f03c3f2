package dev.phalanx.battle;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Objects.requireNonNull;

import com.google.common.truth.Correspondence;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.battle.data.Flight;
import dev.phalanx.battle.data.Loot;
import dev.phalanx.battle.data.Score;
import dev.phalanx.battle.scenario.ScenarioFile;
import dev.phalanx.host.HostLedger;
import dev.phalanx.host.config.HostKind;
import dev.phalanx.host.entity.Idle;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The file is from release 0.1.0's {@code run --agents 600 --ticks 400 --save}, and the numbers are
 * what that release reported on loading it.
 */
class OldSaveTest {
  private static final Correspondence<Number, Number> CLOSE = Correspondence.tolerance(6);

  private final OpsAudit audit = new OpsAudit(null);

  @ParameterizedTest
  @ValueSource(ints = {0, 150})
  void opensWholeAndGoesOn(int stepsOfAnotherBattle) throws IOException {
    try (InputStream in = OldSaveTest.class.getResourceAsStream("battle-0.1.0.phx");
        Battle battle = new Battle(ScenarioFile.standard(), audit, 2)) {
      World world = battle.world();
      if (stepsOfAnotherBattle != 0) {
        run(battle.deploy(200, 7), stepsOfAnotherBattle);
      }
      long spawnsBefore = audit.spawns();
      world.restore(Snapshot.readFrom(requireNonNull(in)));

      assertThat(world.clock().index()).isEqualTo(400);
      assertThat(world.count()).isEqualTo(989);
      assertThat(world.count(Idle.class)).isEqualTo(44);
      assertThat(withIdle(world, Flight.class)).isEqualTo(40);
      assertThat(world.count(Flight.class)).isEqualTo(19);
      assertThat(withIdle(world, Loot.class)).isEqualTo(25);
      assertThat(Muster.of(world).aliveByArmy()).containsExactly("blue", 264, "red", 263);
      assertThat(score(world)).containsExactly(1573L, 73L, 24L).inOrder();
      assertThat(spawned(world, HostKind.values()))
          .containsExactly(1528L, 81L, 73L, 226L, 45L, 40L)
          .inOrder();

      run(battle, 1);
      assertThat(audit.spawns() - spawnsBefore).isEqualTo(88);

      // Sums of floats come out a little differently from that release's, so the fight drifts.
      run(battle, 59);
      assertThat(Muster.of(world).alive()).isWithin(3).of(503);
      assertThat(Muster.of(world).engaged()).isWithin(12).of(359);
      assertThat(withIdle(world, Flight.class)).isWithin(3).of(33);
      assertThat(score(world))
          .comparingElementsUsing(CLOSE)
          .containsExactly(1806L, 97L, 39L)
          .inOrder();
      assertThat(spawned(world, HostKind.FX, HostKind.ACTOR, HostKind.SOUND, HostKind.PROJECTILE))
          .comparingElementsUsing(CLOSE)
          .containsExactly(1752L, 105L, 97L, 264L)
          .inOrder();
      assertThat(audit.spawns() - spawnsBefore).isWithin(3).of(134);
    }
    assertThat(audit.despawns()).isEqualTo(audit.spawns());
  }

  private static int withIdle(World world, Class<?> type) {
    return world.count(type) + world.count(type, Idle.class);
  }

  private static List<Long> score(World world) {
    Score score = world.subsystem(Score.class);
    return List.of(score.blows, score.fallen, score.pickups);
  }

  private static List<Long> spawned(World world, HostKind... kinds) {
    return Stream.of(kinds).map(world.subsystem(HostLedger.class)::spawned).toList();
  }

  private static void run(Battle battle, int steps) {
    for (int step = 0; step < steps; step++) {
      battle.loop().step();
    }
  }
}

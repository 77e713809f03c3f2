package dev.phalanx.hostrig;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.host.Host;
import dev.phalanx.host.HostLedger;
import dev.phalanx.host.config.Behaviour;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.HostKind;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.config.SpawnGate;
import dev.phalanx.host.space.Transform;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest {
  private static final SpawnGate THINNING = new SpawnGate(10, 1, 30, 0.2f);
  private static final int HOSTS = 2000;

  // There are also ten sleeping agents. 0.04 is over three standard deviations.
  @ParameterizedTest
  @CsvSource({
    "ATTACKING,0,1",
    "ATTACKING,10,1",
    "ATTACKING,15,0.8",
    "ATTACKING,30,0.2",
    "ATTACKING,90,0.2",
    "SLEEPING,90,1",
    ",10,0.6"
  })
  void theShareThatSpawnsGoesByTheAgentsInTheState(
      @Nullable BehaviourState state, int attacking, double share) {
    assertThat(spawned(state, attacking, 1).size() / (double) HOSTS)
        .isWithin(share == 1 ? 0 : 0.04)
        .of(share);
  }

  @Test
  void theSeedPicksTheRolls() {
    assertThat(spawned(null, 10, 1)).isEqualTo(spawned(null, 10, 1));
    assertThat(spawned(null, 10, 1)).isNotEqualTo(spawned(null, 10, 2));
  }

  @Test
  void anotherConfigOfTheSameAssetDrawsFromAnotherStream() {
    assertThat(hornsAfter(5)).isEqualTo(hornsAfter(0));
  }

  @Test
  void hostsThatComeAndGoOneAtATimeRollAfresh() {
    try (Rig rig = new Rig()) {
      String rolls = oneAtATime(rig, HOSTS);

      // Each pair of outcomes has a quarter, so no roll depends on the one before.
      for (String pair : List.of("00", "01", "10", "11")) {
        long count = IntStream.range(0, HOSTS).filter(i -> rolls.startsWith(pair, i)).count();
        assertThat(count / (double) HOSTS).isWithin(0.04).of(0.25);
      }
    }
  }

  @Test
  void aRestoreRollsAsTheOriginalDid() {
    try (Rig first = new Rig();
        Rig second = new Rig()) {
      oneAtATime(first, 5);
      // These have rolled, and the next host goes on from them.
      first.world().spawnMany(evenChance(first), 3);
      second.world().restore(first.world().snapshot());

      assertThat(oneAtATime(second, 40)).isEqualTo(oneAtATime(first, 40));
      assertThat(second.world().hash()).isEqualTo(first.world().hash());
    }
  }

  /** Returns a digit for each host, which is gone before the next comes: 1 if it spawned. */
  private static String oneAtATime(Rig rig, int hosts) {
    StringBuilder rolls = new StringBuilder();
    for (int i = 0; i < hosts; i++) {
      rig.world().spawn(evenChance(rig));
      rolls.append(rig.timeline("horn", 2).charAt(0));
    }
    return rolls.toString();
  }

  private static Template evenChance(Rig rig) {
    return Host.at(
        Transform.IDENTITY,
        rig.host("horn").gate(null, new SpawnGate(0, 0.5f, 1, 0.5f)).lifeSpan(0).build());
  }

  /** Returns which of twenty even chances come off, after some draws by a delayed horn. */
  private static List<Boolean> hornsAfter(int otherDraws) {
    try (Rig rig = new Rig()) {
      Template other = Host.at(Transform.IDENTITY, rig.host("horn").delay(9).build());
      rig.world().spawnMany(other, otherDraws);
      long[] hosts = rig.world().spawnMany(evenChance(rig), 20);
      rig.steps(1);
      return LongStream.of(hosts).mapToObj(rig.world()::isAlive).toList();
    }
  }

  private static Set<Long> spawned(@Nullable BehaviourState state, int attacking, long seed) {
    try (Rig rig = new Rig()) {
      Play play = rig.define(rig.host("horn").gate(state, THINNING).seed(seed));
      for (int i = 0; i < attacking + 10; i++) {
        rig.world()
            .spawn(
                new Behaviour(i < attacking ? BehaviourState.ATTACKING : BehaviourState.SLEEPING));
      }
      for (int i = 0; i < HOSTS; i++) {
        rig.play(Entities.NONE, play);
      }
      rig.steps(3);
      assertThat(rig.world().subsystem(HostLedger.class).spawned(HostKind.SOUND))
          .isEqualTo(rig.backend.live.size());
      return Set.copyOf(rig.backend.live.keySet());
    }
  }
}

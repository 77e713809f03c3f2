package dev.phalanx.battle;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.History;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.battle.data.Battlefield;
import dev.phalanx.battle.data.Bounds;
import dev.phalanx.battle.data.Health;
import dev.phalanx.battle.data.QuarryIndex;
import dev.phalanx.battle.data.Score;
import dev.phalanx.battle.data.UnitsQuery;
import dev.phalanx.battle.scenario.ScenarioFile;
import dev.phalanx.host.HostLedger;
import dev.phalanx.host.Internals;
import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.config.BehaviourState;
import dev.phalanx.host.config.HostKind;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BattleTest {
  private final OpsAudit audit = new OpsAudit(null);

  @Test
  void aBattleUsesEveryStateHostKindAndAttachmentAndIsStillAFightAtTheEnd() {
    Set<BehaviourState> states = EnumSet.noneOf(BehaviourState.class);
    try (Battle battle = deployed(2000, audit)) {
      World world = battle.world();
      for (int tick = 0; tick < 600; tick++) {
        battle.loop().step();
        if (tick % 10 == 0) {
          states.addAll(Muster.of(world).byState().keySet());
        }
      }

      assertThat(states).containsExactlyElementsIn(BehaviourState.values());
      for (HostKind kind : HostKind.values()) {
        assertWithMessage("%s", kind)
            .that(world.subsystem(HostLedger.class).spawned(kind))
            .isGreaterThan(0);
      }
      assertThat(Internals.batchedEffects(world)).isGreaterThan(0);
      assertThat(world.subsystem(Score.class).pickups).isGreaterThan(0);
      assertThat(Muster.of(world).alive()).isLessThan(1950);
      assertThat(Muster.of(world).engaged()).isGreaterThan(900);
    }
  }

  @Test
  void hostsUseAllAttachmentsInTreesThreeDeepAndBackendObjectsOfAllKinds() {
    Recorder backend = new Recorder();
    try (Battle battle = deployed(2000, backend)) {
      run(battle, 400);
      World world = battle.world();
      List<Long> hosts = backend.live.values().stream().map(BackendObject::host).toList();

      assertThat(hosts.stream().map(host -> Internals.attachment(world, host)).distinct().toList())
          .containsAtLeast("EXTERNAL_ENTITY", "WORLD_ANCHOR", "PARENT_HOST");
      assertThat(
              hosts.stream()
                  .anyMatch(
                      host ->
                          world.parent(host) != Entities.NONE && world.children(host).length > 0))
          .isTrue();
      assertThat(backend.kinds).containsExactly(HostKind.FX, HostKind.ACTOR, HostKind.SOUND);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 41, 271, 777, 10_000})
  void theArmiesHaveTheAgentsAskedForAndMeetWithinAHundredTicks(int agents) {
    try (Battle battle = deployed(agents, audit)) {
      battle.loop().step();
      assertThat(Muster.of(battle.world()).aliveByArmy())
          .containsExactly("red", agents / 2, "blue", (agents + 1) / 2);

      run(battle, 99);
      assertThat(Muster.of(battle.world()).engaged()).isAtLeast(Math.max(2, agents * 2 / 5));
    }
  }

  @Test
  void densityIsTheSameAtAnySize() {
    assertThat(areaPerAgent(100_000) / areaPerAgent(20_000)).isWithin(0.2f).of(1);
  }

  @Test
  void unitsKeepApartInTheThickOfIt() {
    try (Battle battle = deployed(1000, audit)) {
      run(battle, 400);
      World world = battle.world();
      long[] units = UnitsQuery.of(world).entities();
      UnitsQuery.Near near = UnitsQuery.near(world);
      int touching = 0;
      for (long unit : units) {
        Transform at = world.get(unit, Transform.class);
        near.nearest(at.x(), at.y(), 0.6f, 1, other -> other.entity() != unit);
        touching += near.next() ? 1 : 0;
      }
      assertThat(units.length).isGreaterThan(700);
      assertThat(touching).isLessThan(10);
    }
  }

  @Test
  void everySpawnOpGetsOneDespawnOpThroughARestoreAndAtClose() {
    Recorder backend = new Recorder();
    OpsAudit counted = new OpsAudit(backend);
    try (Battle battle = deployed(1000, counted)) {
      run(battle, 250);
      Snapshot earlier = battle.world().snapshot();
      run(battle, 50);
      battle.world().restore(earlier);
      run(battle, 50);
      assertThat(backend.live).isNotEmpty();
    }

    assertThat(backend.live).isEmpty();
    assertThat(counted.despawns()).isEqualTo(counted.spawns());
  }

  @ParameterizedTest
  @ValueSource(strings = {"move", "kill", "destroy"})
  void anEditBetweenStepsCountsTheSameWithOrWithoutASave(String edit) {
    try (Battle edited = deployed(1000, audit);
        Battle loaded = new Battle(ScenarioFile.standard(), new OpsAudit(null), 1)) {
      run(edited, 150);
      World world = edited.world();
      long[] units = UnitsQuery.of(world).entities();
      for (int i = 0; i < units.length; i += 5) {
        switch (edit) {
          case "move" -> world.set(units[i], Transform.at(i * 0.01f, 0, 0));
          case "kill" -> world.set(units[i], new Health(0));
          default -> world.destroy(units[i]);
        }
      }
      loaded.world().restore(world.snapshot());
      run(edited, 5);
      run(loaded, 5);

      assertThat(loaded.world().hash()).isEqualTo(world.hash());
    }
  }

  @Test
  void keepingItsHistoryLeavesTheBattleAsItWouldBe() {
    try (Battle kept = deployed(600, audit);
        Battle plain = deployed(600, new OpsAudit(null))) {
      History history = kept.world().keepHistory(16 << 20);
      run(kept, 120);
      run(plain, 120);

      assertThat(history.worldAt(history.steps()[1]).count()).isGreaterThan(600);
      assertThat(kept.world().hash()).isEqualTo(plain.world().hash());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void allWhoHuntAUnitGiveUpInTheStepAfterItIsKilledOrDestroyed(boolean isDestroyed) {
    try (Battle battle = deployed(200, audit)) {
      run(battle, 60);
      World world = battle.world();
      QuarryIndex hunters = QuarryIndex.of(world);
      long[] hunted =
          LongStream.of(Muster_AgentsQuery.of(world).entities())
              .filter(unit -> hunters.countWithEntity(unit) > 0)
              .toArray();
      assertThat(hunted.length).isGreaterThan(20);
      for (long unit : hunted) {
        if (isDestroyed) {
          world.destroy(unit);
        } else {
          world.set(unit, new Health(0));
        }
      }
      run(battle, 1);

      assertThat(LongStream.of(hunted).map(hunters::countWithEntity).sum()).isEqualTo(0);
    }
  }

  @Test
  void gatesThinTheSparksOfABigFight() {
    assertThat(effectsPerBlow(40_000)).isLessThan(0.9 * effectsPerBlow(2000));
  }

  @Test
  void deployingTwiceOrOutOfRangeIsRefused() {
    try (Battle battle = deployed(2, audit)) {
      assertThrows(IllegalArgumentException.class, () -> battle.deploy(1, 1));
      assertThrows(IllegalStateException.class, () -> battle.deploy(2, 1));
    }
  }

  private double effectsPerBlow(int agents) {
    try (Battle battle = deployed(agents, audit)) {
      run(battle, 130);
      World world = battle.world();
      return (double) world.subsystem(HostLedger.class).spawned(HostKind.FX)
          / world.subsystem(Score.class).blows;
    }
  }

  private float areaPerAgent(int agents) {
    try (Battle battle = deployed(agents, audit)) {
      Bounds bounds = battle.world().subsystem(Battlefield.class).bounds();
      return bounds.width() * bounds.height() / agents;
    }
  }

  private static Battle deployed(int agents, HostBackend backend) {
    return new Battle(ScenarioFile.standard(), backend, 2).deploy(agents, 1);
  }

  private static void run(Battle battle, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      battle.loop().step();
    }
  }

  private static final class Recorder implements HostBackend {
    final Map<Long, BackendObject> live = new HashMap<>();
    final Set<HostKind> kinds = EnumSet.noneOf(HostKind.class);

    @Override
    public void spawn(BackendObject object, Pose at) {
      assertThat(live.put(object.id(), object)).isNull();
      kinds.add(object.kind());
    }

    @Override
    public void transform(long id, Pose to) {
      assertThat(live).containsKey(id);
    }

    @Override
    public void despawn(BackendObject object) {
      assertThat(live.remove(object.id())).isEqualTo(object);
    }
  }
}

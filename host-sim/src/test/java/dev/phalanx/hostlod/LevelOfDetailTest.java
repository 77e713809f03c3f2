package dev.phalanx.hostlod;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.battle.OpsAudit;
import dev.phalanx.gameplay.lod.Lod;
import dev.phalanx.gameplay.lod.LodSettings;
import dev.phalanx.gameplay.lod.LodTime;
import dev.phalanx.gameplay.lod.LodTimeView;
import dev.phalanx.gameplay.lod.LodTrait;
import dev.phalanx.gameplay.lod.LodTurn;
import dev.phalanx.host.HostLoop;
import dev.phalanx.host.Hosts;
import dev.phalanx.host.Stages;
import dev.phalanx.host.config.HostCatalog;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.entity.Activated;
import dev.phalanx.host.entity.Ended;
import dev.phalanx.host.entity.Idle;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Level of detail in a world that a {@link HostLoop} drives. */
class LevelOfDetailTest {
  private static final float STEP = 0.25f;
  private static final Template AGEING =
      Template.builder().trait(new LodTrait()).with(Age.class).build();

  @Schema(include = {Hosts.class, Lod.class})
  interface Game {}

  @Fragment
  record Age(float seconds, int turns) {}

  @Processor(group = Stages.Move.class)
  static final class Ageing {
    @ForEach(chunkFilter = "isDue", none = Idle.class)
    void age(LevelOfDetailTest_AgeRef age, LodTimeView time) {
      age.setSeconds(age.seconds() + time.delta());
      age.setTurns(age.turns() + 1);
    }

    boolean isDue(LodTurn turn) {
      return turn.isDue();
    }
  }

  private final HostCatalog catalog = new HostCatalog(60).loot("coin", AGEING);
  private final Play drop = catalog.define("drop", catalog.host("coin").build());
  private final HostLoop loop = new HostLoop(new OpsAudit(null), STEP, 3, 4);
  private final World world =
      LevelOfDetailTest_GameSchema.builder()
          .subsystem(HostCatalog.class, catalog)
          .subsystem(HostLoop.class, loop)
          .subsystem(LodSettings.class, LodSettings.within(20, 60, 150).build())
          .build();

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void aStageGetsEachEntitysTurnsAndAllOfItsTime() {
    long[] crowd = world.spawnMany(AGEING, 200);
    steps(64);

    for (long entity : crowd) {
      assertThat(world.get(entity, Age.class).turns()).isEqualTo(2);
      assertThat(timeOf(entity)).isEqualTo(64 * STEP);
    }
  }

  @Test
  void aReusedEntityIsOwedNothingFromItsLastLife() {
    List<Long> coins = new ArrayList<>();
    world.subscribe(Activated.class, (entity, signal) -> coins.add(entity));
    for (int life = 0; life < 3; life++) {
      world.signals(Play.class).send(Entities.NONE, drop);
      steps(1 + 40);
      assertThat(timeOf(coins.get(0))).isEqualTo(40 * STEP);
      world.add(coins.get(0), Ended.class);
      steps(5);
    }
  }

  private float timeOf(long entity) {
    return world.get(entity, Age.class).seconds() + world.get(entity, LodTime.class).owed();
  }

  private void steps(int count) {
    for (int steps = 0; steps < count; ) {
      steps += loop.frame(STEP / 7, 1);
    }
  }
}

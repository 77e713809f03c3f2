package dev.phalanx.gameplay.lodgame;

import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import dev.phalanx.gameplay.lod.Lod;
import dev.phalanx.gameplay.lod.LodPositionRef;
import dev.phalanx.gameplay.lod.LodSettings;
import dev.phalanx.gameplay.lod.LodTimeView;
import dev.phalanx.gameplay.lod.LodTrait;
import dev.phalanx.gameplay.lod.LodTurn;
import dev.phalanx.gameplay.lod.LodUpdate;
import dev.phalanx.gameplay.lod.LodViewer;

/** A game that counts the time it is given, before and after flushes in the middle of a tick. */
@Schema(include = Lod.class)
interface Game {
  Template WALKER =
      Template.builder().trait(new LodTrait()).with(Early.class).with(Late.class).build();

  static World build(LodSettings.Builder settings, int threads) {
    return GameSchema.builder()
        .threads(threads)
        .subsystem(LodSettings.class, settings.build())
        .build();
  }

  @Fragment
  record Early(double seconds, int visits) {}

  @Fragment
  record Late(double seconds) {}

  @Tag
  interface Marked {}

  @Query
  interface Walkers {
    Game_EarlyView early();
  }

  @Query(all = LodViewer.class)
  interface Eyes {
    LodPositionRef position();
  }

  @Processor(after = LodUpdate.class)
  class EarlyCount {
    @ForEach(parallel = true, chunkFilter = "isDue")
    void count(Game_EarlyRef early, LodTimeView time) {
      early.setSeconds(early.seconds() + time.delta());
      early.setVisits(early.visits() + 1);
    }

    boolean isDue(LodTurn turn) {
      return turn.isDue();
    }
  }

  @Processor(phase = Phase.FRAME_END)
  class LateCount {
    @ForEach(parallel = true, chunkFilter = "isDue")
    void count(Game_LateRef late, LodTimeView time) {
      late.setSeconds(late.seconds() + time.delta());
    }

    boolean isDue(LodTurn turn) {
      return turn.isDue();
    }
  }
}

package dev.phalanx.benchmarks.phalanx.lod;

import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.gameplay.lod.Lod;
import dev.phalanx.gameplay.lod.LodPositionRef;
import dev.phalanx.gameplay.lod.LodTimeView;
import dev.phalanx.gameplay.lod.LodTurn;
import dev.phalanx.gameplay.lod.LodUpdate;

/**
 * People who stroll around their homes and swing their limbs. All follows from the time that each
 * has been given, so long steps and short ones reach the same state.
 */
final class Strollers {
  private static final float RADIUS = 3;

  /** The seconds after which a stroll repeats. */
  private static final float LAP = 16;

  private Strollers() {}

  @Schema(include = Lod.class, exclude = Always.class)
  interface Levelled {}

  @Schema(exclude = {InTurns.class, LodUpdate.class})
  interface Plain {}

  @Fragment
  record Stroll(float homeX, float homeY, float seconds, float stride) {}

  @Processor
  static class Always {
    @ForEach
    void walk(LodPositionRef p, Strollers_StrollRef stroll, Tick tick) {
      advance(p, stroll, tick.delta());
    }
  }

  @Processor(after = LodUpdate.class)
  static class InTurns {
    @ForEach(chunkFilter = "isDue")
    void walk(LodPositionRef p, Strollers_StrollRef stroll, LodTimeView time) {
      advance(p, stroll, time.delta());
    }

    boolean isDue(LodTurn turn) {
      return turn.isDue();
    }
  }

  /** Returns the seconds into the lap. Those that the trial uses add up exactly. */
  static float later(float seconds, float delta) {
    float sum = seconds + delta;
    return sum >= LAP ? sum - LAP : sum;
  }

  private static void advance(LodPositionRef p, Strollers_StrollRef stroll, float delta) {
    float seconds = later(stroll.seconds(), delta);
    double angle = seconds * (2 * Math.PI / LAP);
    stroll.setSeconds(seconds);
    stroll.setStride((float) Math.sin(14 * angle));
    p.setX(stroll.homeX() + RADIUS * (float) Math.cos(angle));
    p.setY(stroll.homeY() + RADIUS * (float) Math.sin(angle));
  }
}

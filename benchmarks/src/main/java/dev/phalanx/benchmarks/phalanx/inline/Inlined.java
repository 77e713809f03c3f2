package dev.phalanx.benchmarks.phalanx.inline;

import com.badlogic.gdx.math.Vector3;
import dev.phalanx.Tick;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Inline;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;

/** Moves every entity, with {@code @Inline} vectors where the plain loop has records. */
@Schema
public interface Inlined {
  /** Where an entity is. */
  @Fragment
  final class Place {
    @Inline final Vector3 at = new Vector3();
  }

  /** How an entity moves. */
  @Fragment
  final class Pace {
    @Inline final Vector3 by = new Vector3();
  }

  /** Takes the plain loop's step. */
  @Processor
  final class Moving {
    @ForEach
    void move(Inlined_PlaceRef p, Inlined_PaceView v, Tick tick) {
      p.setAtX(p.atX() + v.byX() * tick.delta());
      p.setAtY(p.atY() + v.byY() * tick.delta());
      p.setAtZ(p.atZ() + v.byZ() * tick.delta());
    }
  }
}

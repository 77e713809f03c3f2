package dev.phalanx.examples.changes;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.OnEnter;
import dev.phalanx.annotations.OnExit;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;

/** Runs when the simulation is done, on the thread that renderers usually insist on. */
@Processor(phase = Phase.FRAME_END, mainThread = true, presentation = true)
class SpriteSync {
  @OnEnter(none = Indoors.class)
  void create(@EntityId long entity, AppearanceView appearance, @Write Scene scene) {
    scene.add(entity, appearance.image());
  }

  /** Visits only the entities that have moved, or have just got a sprite. */
  @ForEach(all = Appearance.class, none = Indoors.class, changed = Position.class)
  void follow(@EntityId long entity, PositionView position, @Write Scene scene) {
    scene.move(entity, position.x());
  }

  @OnExit(all = Appearance.class, none = Indoors.class)
  void dispose(@EntityId long entity, @Write Scene scene) {
    scene.remove(entity);
  }
}

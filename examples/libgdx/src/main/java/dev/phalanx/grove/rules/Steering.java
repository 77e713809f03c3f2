package dev.phalanx.grove.rules;

import dev.phalanx.Entities;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.grove.data.Bolt;
import dev.phalanx.grove.data.Controls;
import dev.phalanx.grove.data.SlimeRef;
import dev.phalanx.grove.data.WizardRef;
import dev.phalanx.grove.data.WizardView;
import dev.phalanx.host.Stages;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.entity.Activated;
import dev.phalanx.host.space.MotionRef;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;
import dev.phalanx.host.space.TransformView;

/** Turns the player's input into walking and shooting, and sends the slimes after the wizard. */
@Processor(group = Stages.Decide.class)
final class Steering {
  private static final float WALKING_SPEED = 90;
  private static final float BOLT_SPEED = 260;
  private static final float BOLT_HEIGHT = 6;
  private static final float RELOAD_SECONDS = 0.15f;

  /** The share of a knock-back that is left after a step. */
  private static final float KNOCK_BACK_KEPT = 0.8f;

  @ForEach
  void walk(WizardView wizard, MotionRef motion, Controls controls) {
    Ground.head(motion, controls.move.x, controls.move.y, wizard.isDead() ? 0 : WALKING_SPEED);
  }

  @ForEach
  void shoot(
      WizardRef wizard,
      TransformView at,
      @Write Controls controls,
      Cues cues,
      Signals<Play> plays,
      Tick tick) {
    wizard.setReload(Math.max(0, wizard.reload() - tick.delta()));
    if (wizard.reload() == 0 && controls.takeTrigger() && !wizard.isDead()) {
      wizard.setReload(RELOAD_SECONDS);
      double angle =
          StrictMath.atan2(controls.aim.y - BOLT_HEIGHT - at.y(), controls.aim.x - at.x());
      plays.send(
          Entities.NONE, cues.shot.at(Transform.at(at.x(), at.y(), BOLT_HEIGHT).facing(angle)));
    }
  }

  /** Runs at the start of each life of a pooled bolt. */
  @OnSignal(all = Bolt.class)
  void launch(
      Activated activated,
      @EntityId long bolt,
      TransformView at,
      MotionRef motion,
      Cues cues,
      Signals<Play> plays) {
    double angle = new Pose().set(at.get()).yaw();
    Ground.head(motion, (float) StrictMath.cos(angle), (float) StrictMath.sin(angle), BOLT_SPEED);
    plays.send(bolt, cues.glow);
  }

  @ForEach
  void chase(SlimeRef slime, TransformView at, MotionRef motion, WizardsQuery wizards) {
    TransformView prey = wizards.single().at();
    Ground.head(motion, prey.x() - at.x(), prey.y() - at.y(), slime.speed());
    motion.setVx(motion.vx() + slime.knockBackX());
    motion.setVy(motion.vy() + slime.knockBackY());
    slime.setKnockBackX(slime.knockBackX() * KNOCK_BACK_KEPT);
    slime.setKnockBackY(slime.knockBackY() * KNOCK_BACK_KEPT);
  }
}

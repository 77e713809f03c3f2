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
import dev.phalanx.grove.data.SlimeView;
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

  @ForEach
  void walk(WizardView wizard, MotionRef motion, Controls controls) {
    Ground.head(motion, controls.moveX, controls.moveY, wizard.hearts() > 0 ? WALKING_SPEED : 0);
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
    if (wizard.reload() == 0 && controls.takeTrigger() && wizard.hearts() > 0) {
      wizard.setReload(RELOAD_SECONDS);
      double angle = StrictMath.atan2(controls.aimY - BOLT_HEIGHT - at.y(), controls.aimX - at.x());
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
  void chase(SlimeView slime, TransformView at, MotionRef motion, WizardsQuery wizards) {
    wizards.forEach(
        prey -> Ground.head(motion, prey.at().x() - at.x(), prey.at().y() - at.y(), slime.speed()));
  }
}

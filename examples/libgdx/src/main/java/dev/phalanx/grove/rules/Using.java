package dev.phalanx.grove.rules;

import com.badlogic.gdx.math.Vector2;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.grove.data.SlimeRef;
import dev.phalanx.grove.data.Use;
import dev.phalanx.grove.data.WizardRef;
import dev.phalanx.host.space.TransformView;

/** Uses items. It is in no stage and is run by hand, so it works while no steps run. */
@Processor(autoRegister = false)
public final class Using {
  private static final float SCROLL_RANGE = 120;
  private static final float SCROLL_KNOCK_BACK = 320;

  @Query
  interface Victims {
    SlimeRef slime();

    TransformView at();
  }

  @OnSignal
  void use(Use use, WizardRef wizard, TransformView at, Using_VictimsQuery victims) {
    switch (wizard.bag().remove(use.slot())) {
      case POTION -> wizard.heal();
      case SCROLL -> victims.forEach(victim -> blast(victim, at));
    }
  }

  private static void blast(Victims victim, TransformView from) {
    Vector2 away = new Vector2(victim.at().x(), victim.at().y()).sub(from.x(), from.y());
    if (away.len() < SCROLL_RANGE) {
      victim.slime().hurt(away.setLength(SCROLL_KNOCK_BACK));
    }
  }
}

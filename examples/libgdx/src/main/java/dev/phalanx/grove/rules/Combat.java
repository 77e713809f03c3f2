package dev.phalanx.grove.rules;

import com.badlogic.gdx.math.Vector2;
import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.grove.data.BoltRef;
import dev.phalanx.grove.data.CarrierView;
import dev.phalanx.grove.data.Coin;
import dev.phalanx.grove.data.Loot;
import dev.phalanx.grove.data.LootView;
import dev.phalanx.grove.data.Slime;
import dev.phalanx.grove.data.SlimeRef;
import dev.phalanx.grove.data.SlimeView;
import dev.phalanx.grove.data.SolidView;
import dev.phalanx.grove.data.Wizard;
import dev.phalanx.grove.data.WizardRef;
import dev.phalanx.host.Stages;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.entity.Ended;
import dev.phalanx.host.space.MotionView;
import dev.phalanx.host.space.TransformView;
import org.jspecify.annotations.Nullable;

/** Hits, deaths, bites and pick-ups. The methods run in this order. */
@Processor(group = Stages.Act.class)
final class Combat {
  private static final float BOLT_RADIUS = 3;
  private static final float REACH = 14;
  private static final float KNOCK_BACK = 70;

  @Query(none = Wizard.class)
  interface Targets {
    SolidView solid();

    TransformView at();

    @IfPresent
    @Nullable SlimeRef slime();
  }

  @ForEach
  void strike(
      @EntityId long entity,
      BoltRef bolt,
      TransformView at,
      MotionView motion,
      Combat_TargetsQuery targets,
      Cues cues,
      Signals<Play> plays,
      Commands commands) {
    targets.forEach(
        target -> {
          if (!bolt.spent()
              && Ground.distance(at, target.at()) < target.solid().radius() + BOLT_RADIUS) {
            bolt.setSpent(true);
            SlimeRef slime = target.slime();
            if (slime != null) {
              slime.hurt(new Vector2(motion.vx(), motion.vy()).setLength(KNOCK_BACK));
            }
          }
        });
    if (bolt.spent()) {
      plays.send(Entities.NONE, cues.hit.at(at.get()));
      commands.add(entity, Ended.class); // back to the pool
    }
  }

  @ForEach
  void die(
      @EntityId long entity,
      SlimeView slime,
      @IfPresent @Nullable CarrierView carrier,
      TransformView at,
      Cues cues,
      Signals<Play> plays,
      Commands commands) {
    if (slime.isDead()) {
      plays.send(Entities.NONE, cues.death.at(at.get()));
      if (carrier != null) {
        plays.send(Entities.NONE, cues.drop(carrier.item()).at(at.get()));
      }
      commands.destroy(entity);
    }
  }

  @ForEach
  void recover(WizardRef wizard, Tick tick) {
    wizard.setShield(Math.max(0, wizard.shield() - tick.delta()));
  }

  @ForEach(all = Slime.class)
  void bite(TransformView at, WizardsQuery wizards, Cues cues, Signals<Play> plays) {
    var prey = wizards.single();
    if (meets(prey, at) && !prey.wizard().isShielded()) {
      prey.wizard().hurt();
      plays.send(prey.entity(), cues.bite);
    }
  }

  @ForEach(any = {Coin.class, Loot.class})
  void collect(
      @EntityId long entity,
      TransformView at,
      @IfPresent @Nullable LootView loot,
      WizardsQuery wizards,
      Cues cues,
      Signals<Play> plays,
      Commands commands) {
    var finder = wizards.single();
    WizardRef wizard = finder.wizard();
    if (!meets(finder, at) || (loot != null && !wizard.hasRoom())) {
      return;
    }
    if (loot == null) {
      wizard.setCoins(wizard.coins() + 1);
    } else {
      wizard.bag().add(loot.item());
    }
    plays.send(finder.entity(), cues.pickUp);
    commands.add(entity, Ended.class);
  }

  private static boolean meets(Wizards player, TransformView at) {
    return !player.wizard().isDead() && Ground.distance(at, player.at()) < REACH;
  }
}

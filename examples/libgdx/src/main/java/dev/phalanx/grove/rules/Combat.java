package dev.phalanx.grove.rules;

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
import dev.phalanx.grove.data.Coin;
import dev.phalanx.grove.data.Slime;
import dev.phalanx.grove.data.SlimeRef;
import dev.phalanx.grove.data.SlimeView;
import dev.phalanx.grove.data.SolidView;
import dev.phalanx.grove.data.Wizard;
import dev.phalanx.grove.data.WizardRef;
import dev.phalanx.host.Stages;
import dev.phalanx.host.config.Play;
import dev.phalanx.host.entity.Ended;
import dev.phalanx.host.space.TransformView;
import org.jspecify.annotations.Nullable;

/** Hits, deaths, bites and coins. The methods run in this order. */
@Processor(group = Stages.Act.class)
final class Combat {
  private static final float BOLT_RADIUS = 3;
  private static final float REACH = 14;
  private static final float SHIELD_SECONDS = 1;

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
              slime.setHealth(slime.health() - 1);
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
      TransformView at,
      Cues cues,
      Signals<Play> plays,
      Commands commands) {
    if (slime.health() <= 0) {
      plays.send(Entities.NONE, cues.death.at(at.get()));
      commands.destroy(entity);
    }
  }

  @ForEach
  void recover(WizardRef wizard, Tick tick) {
    wizard.setShield(Math.max(0, wizard.shield() - tick.delta()));
  }

  @ForEach(all = Slime.class)
  void bite(TransformView at, WizardsQuery wizards, Cues cues, Signals<Play> plays) {
    wizards.forEach(
        prey -> {
          WizardRef wizard = prey.wizard();
          if (wizard.hearts() > 0
              && wizard.shield() == 0
              && Ground.distance(at, prey.at()) < REACH) {
            wizard.setHearts(wizard.hearts() - 1);
            wizard.setShield(SHIELD_SECONDS);
            plays.send(prey.entity(), cues.bite);
          }
        });
  }

  @ForEach(all = Coin.class)
  void collect(
      @EntityId long coin,
      TransformView at,
      WizardsQuery wizards,
      Cues cues,
      Signals<Play> plays,
      Commands commands) {
    wizards.forEach(
        finder -> {
          if (finder.wizard().hearts() > 0 && Ground.distance(at, finder.at()) < REACH) {
            finder.wizard().setCoins(finder.wizard().coins() + 1);
            plays.send(finder.entity(), cues.pickUp);
            commands.add(coin, Ended.class);
          }
        });
  }
}

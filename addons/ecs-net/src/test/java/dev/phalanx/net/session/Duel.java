package dev.phalanx.net.session;

import dev.phalanx.Commands;
import dev.phalanx.Entities;
import dev.phalanx.Signals;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.util.SplittableRandom;

/**
 * Ships that fly and shoot. Any wrong input soon changes which entities there are. The checked-in
 * recording is of this game, so its names and rules must stay as they are.
 */
@Schema
interface Duel {
  Keys IDLE = new Keys(0, 0, false, "");

  @Signal
  record Keys(int turn, float thrust, boolean fires, String says) {
    public Keys {
      if (Math.abs(turn) > 1) {
        throw new IllegalArgumentException("turn is " + turn);
      }
    }
  }

  @Signal
  record Burst(int owner) {}

  @Fragment
  record Ship(@Indexed int player, float x, int heading) {}

  @Fragment
  record Shot(int owner, int ticksLeft) {}

  @Fragment
  record Cache(@Transient int count) {}

  @Subsystem
  final class Score {
    long points;
    @Transient int unsaved;
  }

  @Processor
  final class Flying {
    @OnSignal
    void steer(Keys keys, Duel_ShipRef ship, Commands commands) {
      ship.setHeading(ship.heading() + keys.turn());
      ship.setX(ship.x() + keys.thrust() * ship.heading() + keys.says().length());
      if (keys.fires()) {
        commands.spawn(new Shot(ship.player(), 5 + Math.floorMod(ship.heading(), 20)));
      }
    }

    @ForEach
    void fly(
        @EntityId long entity,
        Duel_ShotRef shot,
        @Write Score score,
        Commands commands,
        Signals<Burst> bursts) {
      shot.setTicksLeft(shot.ticksLeft() - 1);
      if (shot.ticksLeft() == 0) {
        score.points = 31 * score.points + shot.owner();
        bursts.send(entity, new Burst(shot.owner()));
        commands.destroy(entity);
      }
    }
  }

  @Processor(modes = Mode.SERVER, phase = Phase.FRAME_END)
  final class Refereeing {
    @Execute
    void run() {}
  }

  static World world() {
    return DuelSchema.builder().threads(1).build();
  }

  static void step(World world, Inputs<Keys> inputs) {
    for (int player = 0; player < inputs.players(); player++) {
      long ship = Duel_ShipIndex.of(world).firstWithPlayer(player);
      if (inputs.isPresent(player)) {
        world
            .signals(Keys.class)
            .send(
                ship == Entities.NONE ? world.spawn(new Ship(player, 0, 0)) : ship,
                inputs.of(player));
      } else if (ship != Entities.NONE) {
        world.destroy(ship);
      }
    }
    world.tick(1 / 60f);
  }

  /** What a player does in a tick. It changes every few. */
  static Keys script(int player, long tick) {
    SplittableRandom random = new SplittableRandom(tick / (5 + player) * 64 + player);
    return new Keys(random.nextInt(3) - 1, random.nextInt(4) / 4f, random.nextInt(4) == 0, "");
  }
}

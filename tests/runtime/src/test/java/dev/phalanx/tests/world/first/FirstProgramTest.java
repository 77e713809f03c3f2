package dev.phalanx.tests.world.first;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import org.junit.jupiter.api.Test;

@Fragment
record Position(float x, float y) {}

@Fragment
record Velocity(float x, float y) {}

@Processor
class Movement {
  @ForEach
  void move(PositionRef p, VelocityView v, Tick tick) {
    p.setX(p.x() + v.x() * tick.delta());
    p.setY(p.y() + v.y() * tick.delta());
  }
}

@Schema
interface Game {}

class FirstProgramTest {
  @Test
  void movesTheShip() {
    try (World world = GameSchema.builder().build()) {
      long ship = world.spawn(new Position(0, 0), new Velocity(1, 2));
      world.tick(0.5f);
      assertThat(world.get(ship, Position.class).toString()).isEqualTo("Position[x=0.5, y=1.0]");
    }
  }

  @Test
  void worldsOfOneBuilderAreIndependent() {
    World.Builder builder = GameSchema.builder();
    try (World ticked = builder.build();
        World still = builder.build()) {
      long moved = ticked.spawn(new Position(0, 0), new Velocity(1, 2));
      long parked = still.spawn(new Position(7, 7), new Velocity(1, 2));
      ticked.tick(1);
      ticked.destroy(moved);
      assertThat(still.get(parked, Position.class)).isEqualTo(new Position(7, 7));
      assertThat(still.clock().index()).isEqualTo(0);
    }
  }
}

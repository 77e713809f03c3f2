package dev.phalanx.benchmarks.phalanx.particles;

import dev.phalanx.Commands;
import dev.phalanx.Template;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.benchmarks.phalanx.data.Common;
import dev.phalanx.benchmarks.phalanx.data.Health;
import dev.phalanx.benchmarks.phalanx.data.HealthRef;
import dev.phalanx.benchmarks.phalanx.data.HealthView;
import dev.phalanx.benchmarks.phalanx.data.Motion;
import dev.phalanx.benchmarks.phalanx.data.Position;
import dev.phalanx.benchmarks.phalanx.data.PositionRef;
import dev.phalanx.benchmarks.phalanx.data.Velocity;
import dev.phalanx.benchmarks.phalanx.data.VelocityRef;
import dev.phalanx.benchmarks.phalanx.data.VelocityView;
import dev.phalanx.benchmarks.trial.Inputs;

@Schema(include = Common.class)
interface Particles {
  @Processor
  final class Falling {
    @ForEach(parallel = true)
    void fall(VelocityRef v, Tick tick) {
      v.setY(v.y() - Inputs.GRAVITY * tick.delta());
    }
  }

  @Processor(after = Falling.class)
  final class Slowing {
    @ForEach(parallel = true)
    void slow(VelocityRef v) {
      v.setX(v.x() * Inputs.DRAG);
      v.setY(v.y() * Inputs.DRAG);
      v.setZ(v.z() * Inputs.DRAG);
    }
  }

  @Processor
  final class Moving {
    @ForEach(parallel = true)
    void move(PositionRef position, VelocityView velocity, Tick tick) {
      Motion.step(position, velocity, tick);
    }
  }

  @Processor
  final class Ageing {
    @ForEach(parallel = true)
    void age(HealthRef health) {
      health.setValue(health.value() - 1);
    }
  }

  @Processor(after = Moving.class)
  final class Replacing {
    private static final Template FRESH =
        Template.builder()
            .with(Position.start(0))
            .with(Velocity.start(0))
            .with(new Health(Inputs.LIFETIME))
            .build();

    @ForEach
    void replace(@EntityId long entity, HealthView health, Commands commands) {
      if (health.value() <= 0) {
        commands.destroy(entity);
        commands.spawn(FRESH);
      }
    }
  }
}

package dev.phalanx.hostrig;

import dev.phalanx.Lifecycle;
import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Write;
import dev.phalanx.host.HostProcessor;
import dev.phalanx.host.Stages;
import dev.phalanx.host.space.MotionView;
import dev.phalanx.host.space.TransformRef;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;

/** Notes which stages ran, by their first letters, and the phases as a small p. */
@Subsystem
final class StageLog implements Lifecycle {
  final StringBuilder ran = new StringBuilder();
  final Set<Float> deltas = new HashSet<>();
  boolean failsNextLoad;

  @Signal
  record Shove(float x) {}

  @Processor
  static final class Ordinary {
    @OnSignal
    void shove(Shove shove, TransformRef at) {
      at.setX(at.x() + shove.x());
    }

    @Execute
    void run(@Write StageLog log, Tick tick) {
      log.note('p', tick);
    }
  }

  @Processor(group = Stages.Sense.class)
  static final class Sensing {
    @Execute
    void run(@Write StageLog log, Tick tick) {
      log.note('S', tick);
    }
  }

  @Processor(group = Stages.Decide.class)
  static final class Deciding {
    @Execute
    void run(@Write StageLog log, Tick tick) {
      log.note('D', tick);
    }
  }

  @Processor(group = Stages.Move.class)
  static final class Moving {
    @ForEach
    void move(TransformRef at, MotionView motion, Tick tick) {
      at.setX(at.x() + motion.vx() * tick.delta());
    }

    @Execute
    void run(@Write StageLog log, Tick tick) {
      log.note('M', tick);
    }
  }

  @Processor(group = Stages.Act.class)
  static final class Acting {
    @Execute
    void run(@Write StageLog log, Tick tick) {
      log.note('A', tick);
    }
  }

  @Processor(group = Stages.Hosting.class, after = HostProcessor.class)
  static final class Hosted {
    @Execute
    void run(@Write StageLog log, Tick tick) {
      log.note('H', tick);
    }
  }

  World.Builder addTo(World.Builder builder) {
    return builder.subsystem(StageLog.class, this);
  }

  String take() {
    String letters = ran.toString();
    ran.setLength(0);
    return letters;
  }

  @Override
  public void save(DataOutput out) throws IOException {
    out.writeByte(0);
  }

  @Override
  public void load(DataInput in) throws IOException {
    in.readByte();
    if (failsNextLoad) {
      failsNextLoad = false;
      throw new IOException("The save is bad.");
    }
  }

  private void note(char stage, Tick tick) {
    ran.append(stage);
    deltas.add(tick.delta());
  }
}

package harbour;

import dev.phalanx.Commands;
import dev.phalanx.Signals;
import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Group;
import dev.phalanx.annotations.Indexed;
import dev.phalanx.annotations.OnEnter;
import dev.phalanx.annotations.OnExit;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Spatial;
import dev.phalanx.annotations.Tag;

/** The game that the tests look at. */
@Schema
interface Harbour {}

enum Rig {
  SLOOP,
  BRIG
}

@Fragment
record Position(float x, float y) {}

@Fragment
record Velocity(float x, float y) {}

@Fragment
record Papers(
    String name, long serial, Rig rig, @EntityId long escort, int crew, boolean armed, char mark) {
  Papers {
    if (crew < 0) {
      throw new IllegalArgumentException("A crew cannot be negative.");
    }
  }
}

@Fragment(sparse = true)
record Tow(@Indexed int rope, float length, @EntityId(onGone = OnGone.REMOVE) long tug) {}

@Tag
record Anchored() {}

@SharedFragment
record Fleet(String flag) {}

@ChunkFragment
class Tide {
  int level = 3;
}

@Signal
record Bell() {}

@Processor(before = Sailing.class)
class Wind {
  @ForEach(parallel = true)
  void blow(VelocityRef velocity) {
    velocity.setY(1);
  }
}

@Processor
class Sailing {
  @ForEach(parallel = true, none = Anchored.class)
  void sail(PositionRef position, VelocityView velocity) {
    position.setY(position.y() + velocity.y() / 1024);
  }
}

@Processor
class Watch {
  @ForEach(any = {Papers.class, Anchored.class})
  void look(PositionView position, Signals<Bell> bell) {
    bell.broadcast(new Bell());
  }
}

@Processor(phase = Phase.FRAME_END)
class Clerk {
  @OnSignal
  void hear(Bell bell, Commands commands) {
    commands.defer(world -> {});
  }
}

@Processor(autoRegister = false)
class Sounding {
  int visits;

  @ForEach(changed = Tide.class)
  void sound(Tide tide) {
    visits++;
  }

  @Execute
  void log() {}
}

@Processor(phase = Phase.FRAME_END)
class Towing {
  @OnEnter(none = Anchored.class)
  void makeFast(TowView tow) {}

  @OnExit(all = Tow.class)
  void castOff(@EntityId long boat) {}
}

@Query
@Spatial(value = Position.class, cell = 4)
interface Berths {
  PositionView position();

  PapersView papers();
}

@Group(autoRegister = false)
interface Unloading {}

@Processor(group = Unloading.class)
class Cranes {
  @ForEach
  void lift(PositionView position, TowView tow, BerthsQuery.Near near) {
    if (tow.length() < 0) {
      throw new IllegalStateException("There is no rope.");
    }
  }
}

@Processor(phase = Phase.FRAME_END, every = 4)
class Tolling {
  @ForEach(all = Tow.class)
  void toll(@EntityId long boat, Commands commands) {
    commands.add(boat, Tolled.class);
  }
}

@Tag(sparse = true)
record Tolled() {}

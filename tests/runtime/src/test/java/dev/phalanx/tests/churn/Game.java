package dev.phalanx.tests.churn;

import dev.phalanx.Chunk;
import dev.phalanx.Commands;
import dev.phalanx.Reservations;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Tag;
import org.jspecify.annotations.Nullable;

@Schema
interface Game {}

@Fragment
record Position(float x) {}

@Fragment
record Baggage(Object item) {}

@Tag
record Flagged() {}

@Tag(sparse = true)
record Picked() {}

@SharedFragment
record Zone(int number) {}

@Signal
record Alarm() {}

@Query
interface Placed {
  PositionView position();
}

@Query(all = Flagged.class)
interface Flags {}

@Processor
class Movement {
  int chunksVisited;
  int rowsVisited;

  @ForEachChunk(all = Position.class)
  void count(Chunk chunk) {
    chunksVisited++;
    rowsVisited += chunk.size();
  }
}

@Processor
class Drift {
  @ForEach(parallel = true, none = Picked.class)
  void drift(PositionRef position, Tick tick) {
    position.setX(position.x() + tick.delta());
  }

  @ForEach(parallel = true)
  void follow(PositionRef position, @Parent @Nullable PositionView parent) {
    position.setX(parent == null ? position.x() : parent.x());
  }

  @OnSignal
  void reset(Alarm alarm, PositionRef position) {
    position.setX(0);
  }
}

@Processor(autoRegister = false)
class Toggle {
  @ForEach
  void toggle(@EntityId long self, PositionLookup positions, Commands commands) {
    if (positions.has(self) && positions.x(self) >= 0) {
      commands.add(self, Flagged.class);
      commands.add(self, Picked.class);
      commands.remove(self, Flagged.class);
      commands.remove(self, Picked.class);
    }
  }
}

@Processor(autoRegister = false)
class Survey {
  @ForEach
  void survey(PositionView position, @Parent @Nullable PositionView parent) {}
}

/** Fills every buffer that the runtime has, once for each entity. */
@Processor(autoRegister = false)
class Stampede {
  private static final Alarm ALARM = new Alarm();

  @ForEach(all = Position.class)
  void run(@EntityId long self, Commands commands, Signals<Alarm> alarms, Reservations handles) {
    commands.add(self, Flagged.class);
    commands.build(handles.reserve(), Flagged.class);
    alarms.send(self, ALARM);
    alarms.sendAfter(self, ALARM, 2);
  }
}

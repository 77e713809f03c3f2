package dev.phalanx.tests.neighbours.cursor;

import dev.phalanx.Commands;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Spatial;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

@Schema
interface Game {}

@Fragment
record Position(float x, float y) {}

@Fragment
record Heat(int value) {}

@Fragment
record Name(String text) {}

@Fragment(sparse = true)
record Burn(int left) {}

@Fragment
record Bag(@Transient List<Object> items) {}

@SharedFragment
record Team(int number) {}

@Tag
record Ghost() {}

@Signal
record Nudge() {}

@Query(none = Ghost.class)
@Spatial(value = Position.class, cell = 1)
interface Things {
  HeatRef heat();

  @IfPresent
  @Nullable NameView name();

  @IfPresent
  @Nullable BurnView burn();

  @IfPresent
  @Nullable BagView bag();

  @IfPresent
  @Nullable Team team();
}

@Query
interface Movable {
  PositionRef position();
}

@Query(all = Heat.class)
@Spatial(value = Spark.class, cell = 1)
interface Sparks {}

@Fragment(sparse = true)
record Spark(float x, float y) {}

@Subsystem
final class Script {
  @Transient Consumer<ThingsQuery.Near> action = near -> {};
}

@Processor(autoRegister = false)
final class Scripted {
  @Execute
  void run(ThingsQuery.Near near, Script script) {
    script.action.accept(near);
  }
}

@Processor(autoRegister = false)
final class Spreading {
  @ForEach(parallel = true)
  void spread(PositionRef p, HeatRef heat, ThingsQuery.Near near) {
    int sum = 0;
    for (near.within(p.x(), p.y(), 1); near.next(); ) {
      sum += near.heat().value();
    }
    heat.setValue(sum);
    p.setY(p.y() + 100);
  }
}

@Processor(autoRegister = false)
final class ByRef {
  @ForEach
  void warm(HeatRef heat) {
    heat.setValue(9);
  }
}

@Processor(autoRegister = false)
final class GhostsByRef {
  @ForEach(all = Ghost.class)
  void warm(HeatRef heat, PositionRef p) {
    heat.setValue(9);
  }
}

@Processor(autoRegister = false)
final class ByFusedLoop {
  @ForEach(parallel = true)
  void look(PositionView p) {}

  @ForEachChunk(parallel = true)
  void warm(HeatColumns.Writable heat) {
    heat.valueArray()[0] = 9;
  }
}

@Processor(autoRegister = false)
final class ByLookup {
  @ForEach(all = Heat.class)
  void warm(@EntityId long self, HeatLookup.Writable heats) {
    heats.setValue(self, 9);
  }
}

@Processor(autoRegister = false)
final class ByQuery {
  @Execute
  void warm(ThingsQuery things) {
    things.forEach(thing -> thing.heat().setValue(9));
  }
}

@Processor(autoRegister = false)
final class ByCommand {
  @ForEach(all = Heat.class)
  void warm(@EntityId long self, Commands commands) {
    commands.add(self, new Heat(9));
  }
}

@Processor(autoRegister = false)
final class ByReceiver {
  @OnSignal
  void warm(Nudge nudge, HeatRef heat) {
    heat.setValue(9);
  }
}

@Tag(sparse = true)
record Lit() {}

@Processor
final class ByObserver {
  @OnAdd(Lit.class)
  void warm(HeatRef heat) {
    heat.setValue(9);
  }
}

@Processor(autoRegister = false)
final class ByThrowing {
  @ForEach
  void warm(HeatRef heat) {
    heat.setValue(9);
    throw new IllegalStateException("after the write");
  }
}

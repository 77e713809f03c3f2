package dev.phalanx.tests.stale;

import dev.phalanx.Chunk;
import dev.phalanx.Commands;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.List;

@Schema
interface Game {}

enum Mood {
  CALM
}

record Point(int x) {}

@Fragment
record Unit(int health, Mood mood, Point at) {}

/** This and the next two have the names of what generated code builds on. */
@Fragment
record Accessor(boolean isClosed, int close, int stale, int row) {}

@Fragment
record ChunkAccessor(int chunkAccessor) {}

@Fragment
record Cursors(int cursor) {}

@Tag
interface Wounded {}

@Tag(sparse = true)
interface Asleep {}

@SharedFragment
record Side(int number) {}

@Signal
record Alarm() {}

@Query
interface Units {
  UnitRef unit();

  @IfPresent
  AccessorView extra();

  @IfPresent
  Side side();

  default int seek(int offset) {
    return unit().health() + offset;
  }
}

@Query(none = Asleep.class)
interface Awake {
  UnitView unit();
}

/** Keeps a use of each accessor that a method received, having tried it during the call. */
@Subsystem
class Kept {
  final transient List<Runnable> uses = new ArrayList<>();
  transient boolean fails;

  void keep(Runnable... more) {
    for (Runnable use : more) {
      use.run();
      uses.add(use);
    }
    if (fails) {
      throw new ArithmeticException();
    }
  }
}

@Processor(autoRegister = false)
class Rows {
  @ForEach
  void run(UnitRef unit, @Write Kept kept) {
    kept.keep(
        unit::health,
        unit::mood,
        unit::at,
        unit::atX,
        unit::get,
        () -> unit.setHealth(9),
        () -> unit.setMood(Mood.CALM),
        () -> unit.setAt(new Point(1)),
        () -> unit.setAtX(1),
        () -> unit.set(new Unit(9, Mood.CALM, new Point(1))));
  }
}

/** Two optional views get loops of their own, and the third does not. */
@Processor(autoRegister = false)
class Optionals {
  @ForEach
  void run(
      UnitView unit,
      @IfPresent AccessorView one,
      @IfPresent ChunkAccessorRef two,
      @IfPresent CursorsView three,
      @Write Kept kept) {
    kept.keep(
        unit::health,
        one == null ? unit::get : one::isClosed,
        two == null ? unit::get : two::chunkAccessor,
        three == null ? unit::get : three::cursor);
  }
}

@Processor(autoRegister = false)
class Parents {
  @ForEach(all = Unit.class)
  void run(@Parent UnitView parent, @Write Kept kept) {
    if (parent != null) {
      kept.keep(parent::health, parent::get);
    }
  }
}

@Processor(autoRegister = false)
class Chunks {
  @ForEachChunk
  void run(
      Chunk chunk,
      UnitColumns.Writable units,
      @IfPresent ChunkAccessorColumns extras,
      @Write Kept kept) {
    kept.keep(
        chunk::size,
        () -> chunk.entity(0),
        () -> chunk.has(Unit.class),
        () -> chunk.has(0, Asleep.class),
        () -> units.health(0),
        () -> units.get(0),
        () -> units.setHealth(0, 9),
        () -> units.set(0, new Unit(9, Mood.CALM, new Point(1))),
        units::healthArray,
        extras == null ? chunk::size : () -> extras.chunkAccessor(0));
  }
}

@Processor(autoRegister = false)
class Filtering {
  @ForEach(chunkFilter = "accepts")
  void run(UnitView unit) {}

  boolean accepts(Chunk chunk, Kept kept) {
    kept.keep(chunk::size);
    return true;
  }
}

@Processor(autoRegister = false)
class Receiver {
  @OnSignal
  void hear(Alarm alarm, UnitView unit, @Write Kept kept) {
    kept.keep(unit::health);
  }
}

@Processor
class Observer {
  @OnAdd(Wounded.class)
  void added(UnitView unit, @Write Kept kept) {
    kept.keep(unit::health);
  }

  @OnRemove(Wounded.class)
  void removed(UnitView unit, @Write Kept kept) {
    kept.keep(unit::health);
  }
}

@Processor(autoRegister = false)
class Deferring {
  @ForEach(parallel = true)
  void run(UnitView unit, Commands commands) {
    commands.defer(world -> world.spawn(unit.get()));
  }
}

/** Reads the view of the entity before, which by then has moved on. */
@Subsystem
class Previous {
  transient UnitView unit;

  void follow(UnitView next) {
    if (unit != null) {
      unit.health();
    }
    unit = next;
  }
}

@Processor(autoRegister = false)
class Following {
  @ForEach
  void run(UnitView unit, @Write Previous previous) {
    previous.follow(unit);
  }
}

@Processor(autoRegister = false)
class FollowingAwake {
  @ForEach(none = Asleep.class)
  void run(UnitView unit, @Write Previous previous) {
    previous.follow(unit);
  }
}

@Processor(autoRegister = false)
class FollowingParents {
  @ForEach
  void run(UnitView unit, @Parent UnitView parent, @Write Previous previous) {
    previous.follow(unit);
  }
}

/** Its field keeps it on one thread. */
@Processor(autoRegister = false)
class FollowingInAField {
  final transient Previous previous = new Previous();

  @SuppressWarnings("PX304")
  @ForEach(parallel = true)
  void run(UnitView unit) {
    previous.follow(unit);
  }
}

package dev.phalanx.tests.pacing;

import dev.phalanx.Commands;
import dev.phalanx.Lifecycle;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Group;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnSignal;
import dev.phalanx.annotations.Phase;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Signal;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.List;

@Schema
interface Game {}

@Fragment
record Count(int first, int second) {}

@Signal
record Ping(int number) {}

@Subsystem
@Transient
final class Log {
  final List<String> lines = new ArrayList<>();

  List<String> take() {
    List<String> taken = List.copyOf(lines);
    lines.clear();
    return taken;
  }
}

/** Stands for what a test of one processor cannot have, such as a window. */
@Subsystem
@Transient
final class Window implements Lifecycle {
  boolean isOpen;

  @Override
  public void start(World world) {
    isOpen = true;
  }
}

@Group
interface Rules {}

@Group(parent = Rules.class, every = 0.25f)
interface Physics {}

@Processor(group = Rules.class)
final class First {
  @ForEach(parallel = true)
  void add(CountRef count) {
    count.setFirst(count.first() + 1);
  }
}

@Processor(group = Rules.class, after = First.class)
final class Second {
  @ForEach(parallel = true)
  void add(CountRef count) {
    count.setSecond(count.second() + 1);
  }
}

@Processor(phase = Phase.START_PHYSICS)
final class Listening {
  @OnSignal
  void hear(Ping ping, @Write Log log) {
    log.lines.add("ping " + ping.number());
  }

  @OnAdd(Count.class)
  void see(@Write Log log) {
    log.lines.add("added");
  }
}

@Processor(phase = Phase.DURING_PHYSICS, group = Physics.class)
final class Accelerating {
  @Execute
  void run(Tick tick, @Write Log log) {
    log.lines.add("accelerate " + tick.delta());
  }
}

@Processor(
    phase = Phase.DURING_PHYSICS,
    group = Physics.class,
    after = Accelerating.class,
    every = 0.5f)
final class Colliding {
  @Execute
  void run(Tick tick, @Write Log log) {
    log.lines.add("collide " + tick.delta());
  }
}

// By its name and its one constraint alone, it would come between the two.
@Processor(phase = Phase.DURING_PHYSICS, after = Accelerating.class)
final class Between {
  @Execute
  void run(Tick tick, @Write Log log) {
    log.lines.add("after " + tick.delta());
  }
}

@Processor(phase = Phase.POST_PHYSICS, every = 0.5f)
final class Poisoning {
  int runs;

  @Execute
  void run(Commands commands, Signals<Ping> pings) {
    commands.spawn(Count.class);
    pings.broadcast(new Ping(++runs));
  }
}

@Processor(autoRegister = false, every = 1)
final class Autosaving {
  @Execute
  void run(Commands commands, @Write Log log) {
    log.lines.add("save");
    commands.setEnabled(Rules.class, false);
  }
}

@Processor(phase = Phase.FRAME_END, presentation = true, every = 0.3f)
final class DebugView {
  @Execute
  void draw(Window window) {}
}

@Processor(autoRegister = false)
final class Watching {
  @ForEach(changed = Count.class)
  void see(CountView count, @Write Log log) {
    log.lines.add("saw " + count.first());
  }
}

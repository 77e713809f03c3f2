package dev.phalanx.tests.schedule.byhand;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Commands;
import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Group;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@Fragment
record Trail(String steps) {}

@Tag
record Crumb() {}

@Group(autoRegister = false)
interface Fixed {}

@Group(parent = Fixed.class)
interface Solver {}

@Processor(group = Solver.class, before = Middle.class)
class Last {
  @ForEach
  void step(TrailRef trail) {
    trail.setSteps(trail.steps() + "1");
  }
}

@Processor(group = Fixed.class, before = First.class)
class Middle {
  @ForEach
  void step(TrailRef trail) {
    trail.setSteps(trail.steps() + "2");
  }
}

@Processor(group = Solver.class)
class First {
  @ForEach
  void step(TrailRef trail) {
    trail.setSteps(trail.steps() + "3");
  }
}

@Processor(autoRegister = false)
class Alone {
  @ForEach
  void step(TrailRef trail, Tick tick, Commands commands) {
    trail.setSteps(tick.index() + " " + tick.time() + " " + tick.delta());
    commands.spawn(Crumb.class);
  }
}

@Processor
class Always {
  @ForEach
  void step(TrailRef trail, Tick tick) {
    trail.setSteps(trail.steps() + "t" + tick.index());
  }
}

@Schema
interface ByHand {}

class HandRunTest {
  private final World world = ByHandSchema.builder().build();
  private final long walker = world.spawn(new Trail(""));

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void aTickLeavesHandRunProcessorsOut() {
    world.tick(1);
    world.tick(1);
    assertThat(steps()).isEqualTo("t1t2");
  }

  @Test
  void aGroupRunsAsOneGraph() {
    world.run(Fixed.class, 0);
    assertThat(steps()).isEqualTo("123");
  }

  @Test
  void aNestedGroupKeepsTheOrderThatRunsThroughOthers() {
    world.run(Solver.class, 0);
    assertThat(steps()).isEqualTo("13");
  }

  @Test
  void aMemberRunsByItself() {
    world.run(Middle.class, 0);
    world.run(Last.class, 0);
    world.run(Middle.class, 0);
    assertThat(steps()).isEqualTo("212");
  }

  @Test
  void onlyAdvanceMovesTheClock() {
    world.advance(0.5f);
    world.advance(0.25f);
    assertThat(steps()).isEmpty();
    world.run(Alone.class, 2);
    assertThat(steps()).isEqualTo("2 0.75 2.0");
    assertThat(world.clock().time()).isEqualTo(0.75);
    assertThat(world.clock().delta()).isEqualTo(0.25f);
  }

  @Test
  void aRunEndsWithAFlush() {
    world.run(Alone.class, 0);
    assertThat(world.count(Crumb.class)).isEqualTo(1);
  }

  private String steps() {
    return world.get(walker, Trail.class).steps();
  }
}

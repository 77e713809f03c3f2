package dev.phalanx.tests.schedule.presentation;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Group;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@Fragment
record Position(float x) {}

@Fragment(presentation = true)
record Sprite(float x) {}

@Subsystem(presentation = true)
class Screen {
  final List<Float> drawn = new ArrayList<>();
}

@Group(autoRegister = false)
interface Frame {}

@Processor
class Walk {
  @ForEach
  void walk(PositionRef position) {
    position.setX(position.x() + 8);
  }
}

@Processor(presentation = true)
class Follow {
  @ForEach
  void follow(PositionView position, SpriteRef sprite) {
    sprite.setX(position.x());
  }
}

@Processor(group = Frame.class, presentation = true)
class Ease {
  @ForEach
  void ease(SpriteRef sprite, Tick tick) {
    sprite.setX(sprite.x() + tick.delta());
  }
}

@Processor(group = Frame.class, presentation = true)
class Draw {
  @ForEach
  void draw(SpriteView sprite, @Write Screen screen) {
    screen.drawn.add(sprite.x());
  }
}

@Schema
interface Show {}

class PresentationTest {
  private final World world = ShowSchema.builder().build();
  private final long actor = world.spawn(Position.class, Sprite.class);

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void framesSeeTheSimulationAndLeaveItAlone() {
    world.tick(1);
    world.run(Frame.class, 0.5f);
    world.run(Frame.class, 0.25f);
    assertThat(world.subsystem(Screen.class).drawn).containsExactly(8.5f, 8.75f).inOrder();
    assertThat(world.get(actor, Position.class)).isEqualTo(new Position(8));
    assertThat(world.clock().delta()).isEqualTo(1f);
  }

  @Test
  void aFrameFlushesNothing() {
    world.commands().destroy(actor);
    world.run(Frame.class, 0);
    world.run(Draw.class, 0);
    assertThat(world.isAlive(actor)).isTrue();
    world.tick(0);
    assertThat(world.isAlive(actor)).isFalse();
  }
}

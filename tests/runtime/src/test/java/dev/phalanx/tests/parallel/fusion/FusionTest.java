package dev.phalanx.tests.parallel.fusion;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Chunk;
import dev.phalanx.Template;
import dev.phalanx.Tick;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Fragment
record Position(float x) {}

@Fragment
record Velocity(float x) {}

@Tag
record Heavy() {}

@Processor(before = Move.class)
class Pull {
  @ForEach(parallel = true)
  void spring(VelocityRef v, @IfPresent PositionView p, Tick tick) {
    v.setX(v.x() - (p == null ? 1 : p.x()) * tick.delta());
  }

  @ForEach(parallel = true, all = Heavy.class)
  void drag(VelocityRef v) {
    v.setX(v.x() * 0.97f);
  }
}

@Processor(before = Wrap.class)
class Move {
  @ForEach(parallel = true)
  void move(PositionRef p, VelocityView v, Tick tick) {
    FusionTest.trace.accept("move");
    p.setX(p.x() + v.x() * tick.delta());
  }
}

@Processor
class Wrap {
  @ForEachChunk(parallel = true, none = Heavy.class)
  void wrap(Chunk chunk, PositionColumns.Writable p) {
    FusionTest.trace.accept("wrap");
    for (int row = 0; row < chunk.size(); row++) {
      p.setX(row, p.x(row) * 1.01f % 50);
    }
  }
}

@Schema
interface WithChunks {}

@Schema(exclude = Wrap.class)
interface RowsOnly {}

class FusionTest {
  private static final int ROWS = 30_000;
  private static final float DELTA = 0.1f;

  static volatile Consumer<String> trace = method -> {};

  @AfterEach
  void stopTracing() {
    trace = method -> {};
  }

  @Test
  void aChunkGoesThroughAllMethodsBeforeTheNextStarts() {
    try (World world = WithChunksSchema.builder().threads(1).build()) {
      world.spawnMany(Template.builder().with(Position.class).with(Velocity.class).build(), 4097);
      List<String> calls = new ArrayList<>();
      trace = calls::add;
      world.tick(DELTA);
      assertThat(calls.subList(4095, calls.size()))
          .containsExactly("move", "wrap", "move", "wrap")
          .inOrder();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void fusedMethodsGiveTheBitsOfSeparateLoops(int threads) {
    compareWithSeparateLoops(WithChunksSchema.builder().threads(threads), true);
    compareWithSeparateLoops(RowsOnlySchema.builder().threads(threads), false);
  }

  private static void compareWithSeparateLoops(World.Builder builder, boolean wraps) {
    try (World world = builder.build()) {
      Random random = new Random(5);
      List<Body> bodies = Stream.generate(() -> new Body(world, random)).limit(ROWS).toList();
      for (int tick = 0; tick < 6; tick++) {
        world.tick(DELTA);
        bodies.stream().filter(b -> b.moves).forEach(b -> b.v -= (b.isPlaced ? b.x : 1) * DELTA);
        bodies.stream().filter(b -> b.moves && b.isHeavy).forEach(b -> b.v *= 0.97f);
        bodies.stream().filter(b -> b.moves && b.isPlaced).forEach(b -> b.x += b.v * DELTA);
        bodies.stream()
            .filter(b -> wraps && b.isPlaced && !b.isHeavy)
            .forEach(b -> b.x = b.x * 1.01f % 50);
      }
      for (Body body : bodies) {
        if (body.isPlaced) {
          assertThat(world.get(body.entity, Position.class)).isEqualTo(new Position(body.x));
        }
        if (body.moves) {
          assertThat(world.get(body.entity, Velocity.class)).isEqualTo(new Velocity(body.v));
        }
      }
    }
  }

  /** An entity, and what its values should be. */
  private static final class Body {
    final long entity;
    final boolean isPlaced;
    final boolean moves;
    final boolean isHeavy;
    float x;
    float v;

    Body(World world, Random random) {
      isPlaced = random.nextInt(8) != 0;
      moves = random.nextInt(8) != 0;
      isHeavy = random.nextBoolean();
      x = random.nextFloat(100);
      v = random.nextFloat(10);
      entity =
          world.spawn(
              Stream.of(
                      isPlaced ? new Position(x) : null,
                      moves ? new Velocity(v) : null,
                      isHeavy ? Heavy.class : null)
                  .filter(Objects::nonNull)
                  .toArray());
    }
  }
}

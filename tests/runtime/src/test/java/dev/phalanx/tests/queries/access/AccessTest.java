package dev.phalanx.tests.queries.access;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.Chunk;
import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@Fragment
record Position(float x) {}

@Fragment
record Velocity(float x) {}

@Fragment
record Leash(@EntityId long to, float slack) {}

@Tag
record Frozen() {}

@Tag
record Loud() {}

@Query(none = Frozen.class)
interface Movers {
  PositionRef position();

  VelocityView velocity();
}

@Subsystem
class Tally {
  final List<Integer> chunkSizes = new ArrayList<>();
  int pairs;
  boolean sawRef;
}

@Processor(autoRegister = false)
class ByArray {
  @ForEachChunk
  void move(Chunk chunk, PositionColumns.Writable p, VelocityColumns v, @Write Tally tally) {
    float[] xs = p.xArray();
    for (int row = 0; row < chunk.size(); row++) {
      xs[row] += v.x(row);
    }
    tally.chunkSizes.add(chunk.size());
  }
}

@Processor(autoRegister = false)
class Tug {
  @ForEach
  void tug(LeashView leash, PositionLookup.Writable positions) {
    if (positions.has(leash.to())) {
      positions.setX(leash.to(), positions.x(leash.to()) + leash.slack());
    }
  }
}

@Processor(autoRegister = false)
class Pairs {
  @Execute
  void count(MoversQuery movers, @Write Tally tally) {
    movers.forEach(
        a -> movers.forEach(b -> tally.pairs += a.position().x() < b.position().x() ? 1 : 0));
  }
}

@Processor(autoRegister = false)
class Reader {
  @ForEach
  void view(PositionView p, @Write Tally tally) {
    tally.sawRef |= p instanceof PositionRef;
  }

  @ForEachChunk
  void columns(PositionColumns p, @Write Tally tally) {
    tally.sawRef |= p instanceof PositionColumns.Writable;
  }

  @Execute
  void lookup(PositionLookup p, @Write Tally tally) {
    tally.sawRef |= p instanceof PositionLookup.Writable;
  }
}

@Schema
interface Access {}

class AccessTest {
  private final World world = AccessSchema.builder().build();
  private final Tally tally = world.subsystem(Tally.class);
  private final MoversQuery movers = MoversQuery.of(world);

  @AfterEach
  void close() {
    assertWhole(world);
    world.close();
  }

  @Test
  void columnsCoverWholeChunks() {
    long[] entities = spawnMovers(2 * 4096 + 5);
    world.run(ByArray.class, 0);
    assertThat(tally.chunkSizes).containsExactly(4096, 4096, 5).inOrder();
    PositionLookup positions = PositionLookup.of(world);
    for (int i = 0; i < entities.length; i++) {
      assertThat(positions.x(entities[i])).isEqualTo(i + 0.5f);
    }
  }

  @Test
  void aLookupReachesAnyEntityAndFiltersNothing() {
    long dog = world.spawn(new Position(1));
    long dead = world.spawn(new Position(1));
    world.destroy(dead);
    for (long to : new long[] {dog, dog, dead, world.spawn(), Entities.NONE}) {
      world.spawn(new Leash(to, 2));
    }
    world.run(Tug.class, 0);
    assertThat(PositionLookup.of(world).get(dog)).isEqualTo(new Position(5));
  }

  @Test
  void aLookupRefusesTheDeadAndTheLacking() {
    PositionLookup.Writable positions = PositionLookup.Writable.of(world);
    long dead = world.spawn(new Position(1));
    world.destroy(dead);
    long heir = world.spawn(new Position(2));
    long bare = world.spawn();
    assertThat(positions.has(dead)).isFalse();
    assertThat(positions.has(bare)).isFalse();
    assertRefused(
        IllegalArgumentException.class,
        () -> positions.setX(dead, 9),
        Entities.toString(dead),
        "not alive");
    assertRefused(
        IllegalArgumentException.class,
        () -> positions.x(bare),
        Entities.toString(bare),
        "no Position");
    assertRefused(IllegalArgumentException.class, () -> positions.get(bare), "no Position");
    assertThat(positions.x(heir)).isEqualTo(2f);
  }

  @Test
  void aReaderIsHandedNothingThatWrites() {
    spawnMovers(1);
    world.run(Reader.class, 0);
    assertThat(tally.sawRef).isFalse();
  }

  @Test
  void loopsOverOneQueryNestAndRepeat() {
    spawnMovers(10);
    world.run(Pairs.class, 0);
    world.run(Pairs.class, 0);
    assertThat(tally.pairs).isEqualTo(2 * 45);
  }

  @Test
  void aQueryKeepsUpWithArchetypes() {
    assertThat(movers.count()).isEqualTo(0);
    long[] entities = spawnMovers(3);
    world.add(entities[0], Loud.class);
    world.add(entities[1], Frozen.class);
    assertThat(movers.entities()).asList().containsExactly(entities[0], entities[2]);
    world.destroy(entities[0]);
    assertThat(movers.has(entities[0])).isFalse();
    assertThat(movers.entities()).asList().containsExactly(entities[2]);
    world.add(entities[2], Loud.class);
    assertThat(movers.entities()).asList().containsExactly(entities[2]);
  }

  @Test
  void aQueryWritesByRowAndByChunk() {
    long[] entities = spawnMovers(5000);
    List<Long> visited = new ArrayList<>();
    movers.forEach(
        row -> {
          visited.add(row.entity());
          row.position().setX(row.position().x() + row.velocity().x());
        });
    movers.forEachChunk(
        chunk -> {
          for (int row = 0; row < chunk.size(); row++) {
            chunk.position().setX(row, chunk.position().x(row) * 2);
          }
        });
    assertThat(entities).asList().isEqualTo(visited);
    assertThat(world.get(entities[4999], Position.class)).isEqualTo(new Position(9999));
  }

  @Test
  void rowsCannotBeMovedFromUnderALoop() {
    long entity = spawnMovers(2)[0];
    for (Runnable change :
        List.<Runnable>of(
            () -> world.destroy(entity),
            () -> world.add(entity, Frozen.class),
            world::spawn,
            () -> world.tick(0),
            world::close)) {
      assertRefused(
          IllegalStateException.class,
          () -> movers.forEach(row -> change.run()),
          "inside a query's loop");
    }
    assertThat(movers.count()).isEqualTo(2);
    world.destroy(entity);
    assertThat(world.count()).isEqualTo(1);
  }

  private long[] spawnMovers(int count) {
    Template mover = Template.builder().with(Position.class).with(new Velocity(0.5f)).build();
    return world.spawnMany(mover, count, (entity, index) -> world.set(entity, new Position(index)));
  }
}

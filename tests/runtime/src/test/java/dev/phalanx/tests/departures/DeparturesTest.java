package dev.phalanx.tests.departures;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.Chunk;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Write;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Schema
interface Game {}

@Fragment
record Load(int kilos) {}

@Tag
interface Parked {}

@ChunkFragment
class Total {
  int kilos;
}

@Processor
class Summing {
  @ForEachChunk(changed = Load.class)
  void sum(Chunk chunk, LoadColumns loads, @Write Total total) {
    total.kilos = 0;
    for (int row = 0; row < chunk.size(); row++) {
      total.kilos += loads.kilos(row);
    }
  }
}

class DeparturesTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 3, 40})
  void aChunksSummaryFollowsRowsThatLeaveFromItsEnd(int leaving) {
    List<BiConsumer<World, Long>> ways =
        List.of(
            World::destroy,
            (world, entity) -> world.add(entity, Parked.class),
            (world, entity) -> world.commands().remove(entity, Load.class));
    for (BiConsumer<World, Long> leave : ways) {
      try (World world = GameSchema.builder().build()) {
        long[] carts =
            world.spawnMany(Template.builder().with(new Load(2)).with(Total.class).build(), 100);
        world.tick(1);
        for (int i = 1; i <= leaving; i++) {
          leave.accept(world, carts[100 - i]);
        }
        world.flush();
        world.tick(1);
        assertThat(world.get(carts[0], Total.class).kilos).isEqualTo(2 * (100 - leaving));
      }
    }
  }
}

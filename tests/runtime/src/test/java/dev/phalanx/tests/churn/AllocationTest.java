package dev.phalanx.tests.churn;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.ChildOf;
import dev.phalanx.Commands;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.storage.Footprint;
import java.util.Arrays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** No object is smaller than 16 bytes, so under a byte per entity means none per entity. */
class AllocationTest {
  private static final int COUNT = 20_000;
  private static final Template PLACED = Template.builder().with(new Position(1)).build();

  private final World world = GameSchema.builder().threads(1).build();
  private final long[] entities = world.spawnMany(PLACED, COUNT);

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void theMeasureSeesAnObjectPerEntity() {
    Object[] kept = new Object[COUNT];

    assertThat(Footprint.allocatedBy(() -> Arrays.setAll(kept, i -> new Object())))
        .isAtLeast(8L * COUNT);
  }

  @Test
  void aSteadyTick() {
    world.setParent(entities[0], entities[1]);

    assertNothingPerEntity(() -> world.tick(1));
  }

  @Test
  void commandsGivenAClassAndLookupsInAProcessor() {
    assertNothingPerEntity(() -> world.run(Toggle.class, 1));
  }

  @Test
  void commandsGivenATemplate() {
    Template flagged = Template.builder().with(Flagged.class).with(new Zone(1)).build();
    Template picked = Template.builder().with(Picked.class).build();
    FlagsQuery flags = FlagsQuery.of(world);
    Commands commands = world.commands();
    // In batches of one chunk, which the world keeps for the next batch.
    int batch = COUNT / 5;

    assertNothingPerEntity(
        () -> {
          for (int i = 0; i < COUNT; i++) {
            commands.spawn(flagged);
            commands.add(entities[i], picked);
            if (i % batch == batch - 1) {
              commands.destroyAll(flags);
            }
          }
          world.flush();
        });
  }

  @Test
  void theFirstTickOverADeepChainAllocatesInProportionToIt() {
    Runnable firstTick =
        () -> {
          try (World fresh = GameSchema.builder().threads(1).build()) {
            long tip = fresh.spawn(PLACED);
            for (int i = 0; i < COUNT; i++) {
              tip = fresh.spawn(PLACED, ChildOf.parent(tip));
            }
            fresh.tick(1);
          }
        };

    assertThat(Footprint.allocatedBy(firstTick)).isLessThan(2000L * COUNT);
  }

  @Test
  void lookups() {
    PositionLookup.Writable positions = PositionLookup.Writable.of(world);

    assertNothingPerEntity(
        () -> {
          for (long entity : entities) {
            positions.setX(entity, positions.has(entity) ? positions.x(entity) + 1 : 0);
          }
        });
  }

  private static void assertNothingPerEntity(Runnable work) {
    assertThat(Footprint.allocatedBy(work)).isLessThan((long) COUNT);
  }
}

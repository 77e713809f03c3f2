package dev.phalanx.tests.crowded;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Footprint.liveHeap;
import static dev.phalanx.tests.storage.Saves.throughBytes;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.SavedEntity;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.annotations.ChunkFragment;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.internal.storage.table.ChunkAllocator;
import dev.phalanx.tests.storage.Checks;
import java.lang.ref.WeakReference;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@Schema
interface Game {}

@Fragment
record Serial(int number) {}

@SharedFragment
class Inventory {
  int gold;
}

@SharedFragment
record Owner(int id) {}

@ChunkFragment
class Bounds {
  static boolean refuses;

  Bounds() {
    if (refuses) {
      throw new IllegalStateException("no bounds");
    }
  }
}

@Query
interface All {
  SerialView serial();
}

@Processor(autoRegister = false)
class Seldom {
  @ForEach(parallel = true, changed = Serial.class)
  void visit(SerialView serial, Owner owner) {}
}

/** Worlds in which every entity has a shared value, and so a chunk, of its own. */
class ManyChunksTest {
  private final World world = GameSchema.builder().threads(2).build();

  @AfterEach
  void close() {
    Bounds.refuses = false;
    world.close();
  }

  @Test
  void aWorldAtItsLimitOpensOverItselfAndAMigrationPastItChangesNothing() {
    long first = world.spawn(new Serial(0), new Inventory());
    long second = world.spawn(new Serial(1), world.get(first, Inventory.class));
    for (int chunks = 1; chunks < ChunkAllocator.MAX_CHUNKS; chunks++) {
      world.spawn(new Inventory());
    }
    assertThrows(IllegalStateException.class, () -> world.spawn(new Inventory()));
    Snapshot save = throughBytes(world.snapshot());
    world.restore(save);
    assertThat(world.hash()).isEqualTo(save.hash());
    Consumer<SavedEntity> split =
        entity -> {
          if (entity.handle() == second) {
            entity.add(new Owner(1));
          }
        };
    assertThat(
            assertThrows(
                IllegalArgumentException.class, () -> world.restore(save, name -> false, split)))
        .hasMessageThat()
        .contains("524288 chunks");
    assertThat(world.count()).isEqualTo(ChunkAllocator.MAX_CHUNKS + 1);
    Checks.assertWhole(world);
  }

  @Test
  void aChunkFragmentThatCannotBeMadeChangesNothing() {
    world.spawn(new Serial(1), Bounds.class);
    Snapshot snapshot = world.snapshot();
    long later = world.spawn(new Serial(2));
    Bounds.refuses = true;
    assertThrows(IllegalArgumentException.class, () -> world.restore(snapshot));
    assertThat(world.get(later, Serial.class)).isEqualTo(new Serial(2));
    Checks.assertWhole(world);
  }

  @Test
  void destroyedEntitiesLeaveNoArchetypesBehindEvenWithNoTick() {
    AllQuery all = AllQuery.of(world);
    long before = liveHeap();
    for (int i = 0; i < 100_000; i++) {
      world.spawn(new Serial(i), new Owner(i));
    }
    world.run(Seldom.class, 0);
    for (long entity : all.entities()) {
      world.destroy(entity);
    }
    assertThat(liveHeap() - before).isLessThan(12_000_000L);
    for (int tick = 0; tick < 40; tick++) {
      world.tick(1);
    }
    assertThat(liveHeap() - before).isLessThan(1_000_000L);
  }

  @Test
  void aSingleUnusedValueIsLetGo() {
    world.spawn(new Serial(1), new Owner(1));
    long entity = world.spawn(new Serial(2), new Owner(2), new Inventory());
    WeakReference<Object> inventory = new WeakReference<>(world.get(entity, Inventory.class));
    WeakReference<Object> owner = new WeakReference<>(world.get(entity, Owner.class));
    world.run(Seldom.class, 0);
    world.destroy(entity);
    for (int tick = 0; tick < 20; tick++) {
      world.tick(1);
    }
    System.gc();
    assertThat(inventory.get()).isNull();
    assertThat(owner.get()).isNull();
  }
}

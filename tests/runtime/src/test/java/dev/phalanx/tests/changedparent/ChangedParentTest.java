package dev.phalanx.tests.changedparent;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.ChildOf;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A method with {@code changed} misses nothing that happens above an entity. */
class ChangedParentTest {
  @Fragment
  record Offset(int x) {}

  @Fragment
  record Place(int x) {}

  @Tag
  interface Ship {}

  @Processor
  static final class Placement {
    @ForEach(changed = Offset.class)
    void place(
        ChangedParentTest_PlaceRef place,
        ChangedParentTest_OffsetView offset,
        @Parent @Nullable ChangedParentTest_PlaceView parent) {
      place.setX(offset.x() + (parent == null ? 0 : parent.x()));
    }
  }

  @Schema
  interface Fleet {}

  private final World world = ChangedParentTest_FleetSchema.builder().threads(1).build();
  private final long ship = world.spawn(new Offset(100), Place.class, Ship.class);
  private final long turret = world.spawn(new Offset(10), Place.class, ChildOf.parent(ship));
  private final long gun = world.spawn(new Offset(1), Place.class, ChildOf.parent(turret));

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void aWriteToAParentInAnotherChunk() {
    assertThat(gunAfter(() -> world.set(ship, new Offset(200)))).isEqualTo(211);
  }

  @Test
  void aNewLink() {
    assertThat(gunAfter(() -> world.setParent(gun, ship))).isEqualTo(101);
  }

  @Test
  void aParentThatLosesTheFragment() {
    assertThat(gunAfter(() -> world.remove(ship, Place.class))).isEqualTo(11);
  }

  private int gunAfter(Runnable change) {
    world.tick(1);
    change.run();
    world.tick(1);
    return world.get(gun, Place.class).x();
  }
}

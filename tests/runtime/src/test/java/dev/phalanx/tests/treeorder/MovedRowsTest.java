package dev.phalanx.tests.treeorder;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.ChildOf;
import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Parent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Tag;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@Schema
interface Game {}

@Fragment
record Offset(int x) {}

@Fragment
record Position(int x) {}

@Tag
interface Painted {}

@Tag(sparse = true)
interface Pinned {}

@Query
interface Placed {
  PositionView position();
}

@Processor
final class Placement {
  @ForEach(none = Pinned.class)
  void place(PositionRef position, OffsetView offset, @Parent @Nullable PositionView parent) {
    position.setX(offset.x() + (parent == null ? 0 : parent.x()));
  }
}

/** A method with a parent keeps its order between ticks. Each test changes one thing under it. */
class MovedRowsTest {
  private final World world = GameSchema.builder().build();
  private final long otherAnchor = world.spawn(new Position(5000));
  // It has no offset, so the method reads it and never visits it.
  private final long anchor = world.spawn(new Position(100));
  private final long bystander = world.spawn(new Offset(7), Position.class);
  private final long hand = world.spawn(new Offset(1), Position.class);
  private final long arm = world.spawn(new Offset(10), Position.class, ChildOf.parent(anchor));

  @BeforeEach
  void settle() {
    world.setParent(hand, arm);
    world.tick(1);
    assertHandAt(111);
    world.set(anchor, new Position(200));
  }

  @AfterEach
  void close() {
    world.close();
  }

  @Test
  void aChildMovesToAnotherArchetype() {
    world.add(hand, Painted.class);
    assertHandAt(211);
  }

  @Test
  void aChildFillsAHole() {
    world.destroy(bystander);
    assertHandAt(211);
  }

  @Test
  void anUnvisitedParentMovesAndAnotherEntityTakesItsRow() {
    world.add(anchor, Painted.class);
    world.spawn(new Position(9000));
    assertHandAt(211);
  }

  @Test
  void anUnvisitedParentFillsAHole() {
    world.destroy(otherAnchor);
    world.spawn(new Position(9000));
    assertHandAt(211);
  }

  @Test
  void wholeChunksChangeTheirArchetype() {
    world.addAll(PlacedQuery.of(world), Painted.class);
    assertHandAt(211);
  }

  @Test
  void anUnvisitedParentLosesTheFragmentAndGetsItBack() {
    world.remove(anchor, Position.class);
    assertHandAt(11);
    world.add(anchor, new Position(300));
    assertHandAt(311);
  }

  @Test
  void aParentLeavesTheFilterWithoutMovingAndComesBack() {
    world.add(arm, Pinned.class);
    assertHandAt(111);
    world.remove(arm, Pinned.class);
    assertHandAt(211);
  }

  @Test
  void aBranchGetsDeeperWithoutMoving() {
    world.set(bystander, new Offset(8));
    world.setParent(bystander, otherAnchor);
    world.setParent(arm, bystander);
    assertHandAt(5019);
  }

  @Test
  void aRestoreBringsBackOtherRowsAndLinks() {
    Snapshot snapshot = world.snapshot();
    world.destroy(bystander);
    world.setParent(hand, otherAnchor);
    assertHandAt(5001);

    world.restore(snapshot);

    assertHandAt(211);
  }

  private void assertHandAt(int x) {
    world.tick(1);
    assertThat(world.get(hand, Position.class).x()).isEqualTo(x);
  }
}

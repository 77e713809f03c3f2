package dev.phalanx.tests.hierarchy;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.storage.Checks;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HierarchyTest {
  private static final Template NODE = Template.builder().with(new Depth(-9, -9)).build();

  private final World world = GameSchema.builder().threads(4).build();
  private final long root = world.spawn(NODE);

  @AfterEach
  void linksAreWhole() {
    Checks.assertWhole(world);
    world.close();
  }

  @Test
  void childrenKeepTheOrderInWhichTheyWereAttached() {
    long first = childOf(root);
    long second = childOf(root);
    long third = childOf(root);
    world.setParent(first, Entities.NONE);
    assertThat(world.parent(first)).isEqualTo(Entities.NONE);

    world.setParent(first, root);
    world.setParent(second, root, OnParentGone.DETACH);
    world.add(third, Elsewhere.class);
    assertThat(world.children(root)).asList().containsExactly(second, third, first).inOrder();
  }

  @Test
  void aDestroyTakesTheSubtreeButForBranchesThatDetach() {
    long doomed = childOf(childOf(root));
    long survivor = world.spawn(NODE, ChildOf.parent(doomed, OnParentGone.DETACH));
    long survivorsChild = childOf(survivor);
    world.destroy(root);
    world.tick(1);

    assertThat(world.count()).isEqualTo(2);
    assertThat(world.parent(survivor)).isEqualTo(Entities.NONE);
    assertThat(depthOf(survivorsChild)).isEqualTo(1);
  }

  @Test
  void aCycleIsRefusedDirectlyAndDroppedAsACommand() {
    long leaf = childOf(childOf(root));
    for (long parent : new long[] {root, leaf}) {
      assertThat(assertThrows(IllegalArgumentException.class, () -> world.setParent(root, parent)))
          .hasMessageThat()
          .contains("cycle");
      assertThrows(IllegalArgumentException.class, () -> world.add(root, ChildOf.parent(parent)));
      world.commands().setParent(root, parent);
    }
    world.flush();

    assertThat(world.droppedCommands()).isEqualTo(2);
    assertThat(world.parent(root)).isEqualTo(Entities.NONE);
  }

  @Test
  void aChildOfADeadParentIsSpawnedOnlyIfItWouldHaveOutlivedIt() {
    world.commands().destroy(root);
    world.commands().spawn(NODE, ChildOf.parent(root));
    world.commands().spawn(Elsewhere.class, ChildOf.parent(root, OnParentGone.DETACH));
    world.flush();

    assertThrows(IllegalArgumentException.class, () -> childOf(root));
    assertThat(world.count()).isEqualTo(1);
    assertThat(world.count(Elsewhere.class)).isEqualTo(1);
  }

  @Test
  void aRecycledSlotInheritsNoParentOrChildren() {
    long middle = childOf(root);
    long orphan = world.spawn(NODE, ChildOf.parent(middle, OnParentGone.DETACH));
    world.destroy(middle);
    long heir = world.spawn(NODE);

    assertThat((int) heir).isEqualTo((int) middle);
    assertThat(world.parent(heir)).isEqualTo(Entities.NONE);
    assertThat(world.children(heir)).isEmpty();
    assertThat(world.children(root)).isEmpty();
    assertThat(world.parent(orphan)).isEqualTo(Entities.NONE);
  }

  @Test
  void aParentWithoutTheFragmentIsNull() {
    long child = childOf(world.spawn(Elsewhere.class, ChildOf.parent(root)));
    world.tick(1);

    assertThat(depthOf(child)).isEqualTo(0);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aChainOfAHundredThousandCostsNoStack(boolean fromTheTop) {
    int length = 100_000;
    long[] chain = world.spawnMany(NODE, length);
    // The last row is the top, so row order is the wrong order.
    for (int i = 0; i < length - 1; i++) {
      int child = fromTheTop ? length - 2 - i : i;
      world.setParent(chain[child], chain[child + 1]);
    }
    world.tick(1);

    assertThat(depthOf(chain[0])).isEqualTo(length - 1);
    assertThrows(
        IllegalArgumentException.class, () -> world.setParent(chain[length - 1], chain[0]));
    world.destroy(chain[length - 1]);
    assertThat(world.count()).isEqualTo(1);
  }

  @Test
  void aDeepChainGrowsByBranchesThatHaveChildrenAlready() {
    long tip = root;
    for (int i = 0; i < 100_000; i++) {
      long branch = world.spawn(NODE);
      childOf(branch);
      world.setParent(branch, tip);
      tip = branch;
    }
    world.tick(1);

    assertThat(depthOf(tip)).isEqualTo(100_000);
  }

  @Test
  void parentsComeFirstInParallelAcrossArchetypesAndAfterRegrafting() {
    SplittableRandom dice = new SplittableRandom(1);
    long[] nodes = world.spawnMany(NODE, 30_000);
    for (int round = 0; round < 3; round++) {
      for (int i = 0; i < nodes.length - 1; i += round + 1) {
        world.setParent(nodes[i], nodes[dice.nextInt(i + 1, nodes.length)]);
        world.add(nodes[i], dice.nextInt(3) == 0 ? Elsewhere.class : new Depth(-9, -9));
      }
      world.tick(1);

      for (long node : nodes) {
        long parent = world.parent(node);
        int depth = parent == Entities.NONE ? 0 : depthOf(parent) + 1;
        assertThat(world.get(node, Depth.class))
            .isEqualTo(new Depth(depth, world.children(node).length));
      }
    }
  }

  private long childOf(long parent) {
    return world.spawn(NODE, ChildOf.parent(parent));
  }

  private int depthOf(long entity) {
    return world.get(entity, Depth.class).value();
  }
}

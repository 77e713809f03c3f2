package dev.phalanx.tests.observers;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.ChildOf;
import dev.phalanx.ProcessorException;
import dev.phalanx.Template;
import org.junit.jupiter.api.Test;

/** Observers that change the world, or fail. */
class ReactionsTest extends GameTestBase {
  @Test
  void anObserverEditsItsEntityIntoAnArchetypeNeverSeen() {
    script.onAdd =
        (entity, commands) -> {
          commands.add(entity, Unseen.class);
          commands.set(entity, new Health(9));
        };
    long[] entities = world.spawnMany(patient(), 5000);

    assertThat(world.count(Unseen.class)).isEqualTo(5000);
    assertThat(world.get(entities[4999], Health.class).points()).isEqualTo(9);
  }

  @Test
  void anObserverDestroysItsEntityAndLaterObserversStillSeeIt() {
    script.onAdd = (entity, commands) -> commands.destroy(entity);
    long entity = world.spawn(patient(), Poisoned.class);

    assertThat(world.isAlive(entity)).isFalse();
    assertSaw("+p1", "audit", "-p1");
  }

  @Test
  void editsOfAnEntityThatIsBeingDestroyedAreDropped() {
    script.onRemove =
        (entity, commands) -> {
          commands.add(entity, new Health(2));
          commands.destroy(entity);
        };
    world.destroy(world.spawn(patient()));

    assertSaw("+p1", "-p1");
    assertThat(world.droppedCommands()).isEqualTo(2);
  }

  @Test
  void aDirectChangeAppliesItsObserversCommandsAndNoOthers() {
    script.onAdd = (entity, commands) -> commands.add(entity, Unseen.class);
    world.commands().spawn(Poisoned.class);
    world.spawn(patient());

    assertThat(world.count(Unseen.class)).isEqualTo(1);
    assertThat(world.count(Poisoned.class)).isEqualTo(0);
  }

  @Test
  void aChainOf64RoundsSettlesInOneFlush() {
    spawnUpTo(65);
    world.commands().spawn(patient());
    world.flush();

    assertThat(world.count()).isEqualTo(65);
  }

  @Test
  void aChainOf65RoundsThrows() {
    spawnUpTo(66);

    assertThrows(IllegalStateException.class, () -> world.spawn(patient()));
    assertThat(world.count()).isEqualTo(65);
  }

  @Test
  void anEndlessChainNamesItsObserversAndTheWorldGoesOn() {
    script.onAdd = (entity, commands) -> commands.remove(entity, Health.class);
    script.onRemove = (entity, commands) -> commands.add(entity, Health.class);
    world.commands().spawn(patient(), Poisoned.class);

    String message = assertThrows(IllegalStateException.class, () -> world.tick(1)).getMessage();
    assertThat(message).contains("64 rounds");
    assertThat(message).contains("Medic.admitted");
    assertThat(message).contains("Medic.discharged");
    assertThat(message).doesNotContain("Auditor");
    assertThat(message).contains("dropped, 1 in all");
    assertThat(world.droppedCommands()).isEqualTo(1);

    script.seen.clear();
    world.tick(1);
    assertSaw();
  }

  @Test
  void aFailingObserverIsNamedAndEveryCommandIsApplied() {
    RuntimeException cause = new RuntimeException("no");
    script.onAdd =
        (entity, commands) -> {
          commands.add(entity, Unseen.class);
          throw cause;
        };
    world.commands().spawn(patient());
    world.commands().spawn(Poisoned.class);

    ProcessorException failure = assertThrows(ProcessorException.class, () -> world.tick(1));
    world.tick(1);

    assertThat(failure.processor()).isEqualTo(Medic.class.getName());
    assertThat(failure.method()).isEqualTo("admitted");
    assertThat(failure).hasCauseThat().isSameInstanceAs(cause);
    assertThat(world.count()).isEqualTo(2);
    assertThat(world.count(Unseen.class)).isEqualTo(1);
  }

  @Test
  void aFailureHalfwayThroughACascadeStillDestroysTheTree() {
    long root = world.spawn(patient());
    long child = world.spawn(patient(), ChildOf.parent(root));
    script.onRemove = (entity, commands) -> assertThat(entity).isNotEqualTo(child);

    assertThrows(ProcessorException.class, () -> world.destroy(root));

    assertThat(world.count()).isEqualTo(0);
  }

  @Test
  void anObserverCannotCallTheWorld() {
    script.onAdd = (entity, commands) -> world.destroy(entity);

    assertThat(assertThrows(ProcessorException.class, () -> world.spawn(patient())))
        .hasMessageThat()
        .contains("world.destroy was called from inside a processor");
  }

  private void spawnUpTo(int total) {
    script.onAdd =
        (entity, commands) -> {
          if (script.seen.size() < total) {
            commands.spawn(patient());
          }
        };
  }

  private static Template patient() {
    return Template.builder().with(new Name("p")).with(new Health(1)).build();
  }
}

package dev.phalanx.tests.trees;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertRefused;
import static dev.phalanx.tests.storage.Checks.assertWhole;

import dev.phalanx.ChildOf;
import dev.phalanx.ProcessorException;
import dev.phalanx.Template;
import dev.phalanx.World;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SpawningTest {
  private static final Template TURRET = named("turret").child(named("gun").build()).build();
  private static final Template TANK =
      named("tank").child(TURRET).child(named("track").build()).build();
  private static final List<String> TANK_LOG =
      List.of("tank with 2", "turret with 1", "gun with 0", "track with 0");

  private final World world = GameSchema.builder().build();
  private final List<String> log = world.subsystem(Log.class).lines;

  @AfterEach
  void close() {
    assertWhole(world);
    world.close();
  }

  @Test
  void everyPathSpawnsTheWholeTreeBeforeObserversSeeIt() {
    List<Runnable> paths =
        List.of(
            () -> world.spawn(TANK),
            () -> world.spawnMany(TANK, 1),
            () ->
                world.spawnMany(
                    TANK, 1, (entity, index) -> assertThat(world.children(entity)).hasLength(2)),
            () -> world.commands().spawn(TANK),
            () ->
                world
                    .commands()
                    .spawn(TANK, (entity, same) -> assertThat(same.children(entity)).hasLength(2)),
            () -> world.copy(NameIndex.of(world).firstWithText("tank")),
            () -> world.spawnAll(world.export(NameIndex.of(world).firstWithText("tank"))));
    for (Runnable path : paths) {
      log.clear();
      path.run();
      world.flush();
      assertThat(log).containsExactlyElementsIn(TANK_LOG);
      assertThat(log.get(0)).isEqualTo("tank with 2");
    }
    assertThat(world.count()).isEqualTo(4 * paths.size());
    world.destroy(NameIndex.of(world).withText("tank"));
    assertThat(world.count()).isEqualTo(0);
  }

  @Test
  void childrenAreInheritedAndComeWithAnAdd() {
    long[] two = world.spawnMany(Template.builder().build(), 2);
    world.add(two, Template.builder().parent(TANK).child(named("flag").build()).build());

    assertThat(
            Arrays.stream(world.children(two[1]))
                .mapToObj(child -> world.get(child, Name.class).text())
                .toList())
        .containsExactly("turret", "track", "flag")
        .inOrder();
    assertThat(world.count()).isEqualTo(10);
  }

  @Test
  void aBadTreeIsRefusedAndChangesNothing() {
    long hash = world.hash();
    Template undeclared = named("a").child(Template.builder().with(String.class).build()).build();
    assertRefused(
        IllegalArgumentException.class, () -> world.spawn(undeclared), "String is not declared");
    assertRefused(
        IllegalArgumentException.class,
        () -> world.commands().spawn(undeclared),
        "String is not declared");
    assertThat(world.hash()).isEqualTo(hash);

    assertRefused(
        IllegalArgumentException.class,
        () -> named("a").child(Template.builder().with(ChildOf.parent(1)).build()),
        "has a parent already");
    assertRefused(
        IllegalStateException.class,
        () -> {
          Template tree = TURRET;
          for (int level = 0; level < 40; level++) {
            tree = Template.builder().child(tree).child(tree).build();
          }
        },
        "limits are 65536 and 64");
  }

  @Test
  void anInitialiserMayChangeAnythingAndObserversSeeOnlyTheOutcome() {
    world
        .commands()
        .spawn(
            named("egg").with(Armed.class).build(),
            (entity, same) -> {
              same.set(entity, new Name("hen"));
              same.remove(entity, Armed.class);
              same.add(entity, Armed.class);
              same.spawn(TURRET, ChildOf.parent(entity));
            });
    world.commands().spawn(TANK, (entity, same) -> same.destroy(entity));
    assertThat(world.count()).isEqualTo(0);
    world.flush();

    assertThat(log).containsExactly("hen with 1", "armed", "turret with 1", "gun with 0").inOrder();
    assertThat(world.count()).isEqualTo(3);
  }

  @Test
  void anInitialiserThatThrowsLeavesNothingAndCostsNoOtherCommand() {
    world
        .commands()
        .spawn(
            TANK,
            (entity, same) -> {
              throw new IllegalStateException("no fuel");
            });
    world.commands().spawn(new Name("next"));

    assertRefused(
        ProcessorException.class, world::flush, "SpawningTest.<initialiser of a spawn>", "no fuel");

    assertThat(log).containsExactly("next with 0");
    assertThat(world.count()).isEqualTo(1);
    assertThat(world.droppedCommands()).isEqualTo(1);
  }

  @Test
  void writingToAReservedHandleSaysSoAndWhatToDo() {
    for (int round = 0; round < 2; round++) {
      ProcessorException thrown =
          assertRefused(
              ProcessorException.class,
              () -> world.run(Hasty.class, 0),
              "is reserved",
              "commands.set");
      assertThat(thrown).hasMessageThat().doesNotContain("destroyed");
      long built = NameIndex.of(world).firstWithText("kept");
      world.destroy(built);
      assertRefused(
          IllegalArgumentException.class, () -> world.get(built, Name.class), "it was destroyed");
      assertRefused(
          IllegalArgumentException.class,
          () -> world.get(built + (1L << 32), Name.class),
          "never spawned");
    }
  }

  private static Template.Builder named(String name) {
    return Template.builder().with(new Name(name));
  }
}

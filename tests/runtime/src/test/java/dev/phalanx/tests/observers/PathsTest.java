package dev.phalanx.tests.observers;

import dev.phalanx.ChildOf;
import dev.phalanx.Commands;
import dev.phalanx.Snapshot;
import dev.phalanx.Template;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each observer runs once per real change, however the change comes about. */
class PathsTest extends GameTestBase {
  @Test
  void directCalls() {
    long entity = world.spawn(new Health(1), new Name("a"));
    world.remove(entity, Health.class);
    world.add(entity, new Health(2));
    world.destroy(entity);

    assertSaw("+a1", "-a1", "+a2", "-a2");
  }

  @Test
  void commandsAreNotMergedAway() {
    long entity = world.spawn(new Name("a"));
    Commands commands = world.commands();
    commands.add(entity, new Health(1));
    commands.remove(entity, Health.class);
    commands.add(entity, new Health(2));
    commands.destroy(entity);
    commands.destroy(entity);
    commands.spawn(new Name("b"), new Health(3));
    assertSaw();

    world.flush();
    assertSaw("+a1", "-a1", "+a2", "-a2", "+b3");
  }

  @Test
  void queryWideCalls() {
    world.spawn(new Name("a"));
    world.spawn(new Name("b"), new Health(1));
    NamedQuery named = NamedQuery.of(world);
    assertSaw("+b1");

    world.addAll(named, new Health(2));
    assertSaw("+a2");
    world.removeAll(named, Health.class);
    assertSaw("-b2", "-a2");
    world.commands().addAll(named, Health.class);
    world.commands().destroyAll(named);
    world.flush();
    assertSaw("+b0", "+a0", "-b0", "-a0");
  }

  @Test
  void spawnManyTellsOfTheNewRowsOnlyAndAfterTheInitialiser() {
    Template template = Template.builder().with(new Name("n")).with(Health.class).build();
    world.spawnMany(template, 4000);
    script.seen.clear();

    world.spawnMany(template, 5000, (entity, index) -> world.set(entity, new Health(index)));

    assertSaw(IntStream.range(0, 5000).mapToObj(i -> "+n" + i).toArray(String[]::new));
  }

  @Test
  void aCascadeTellsOfEachOnceEvenIfTheQueryHoldsThemAll() {
    long root = world.spawn(new Name("root"), new Health(1));
    long child = world.spawn(new Name("child"), new Health(2), ChildOf.parent(root));
    world.spawn(new Name("leaf"), new Health(3), ChildOf.parent(child));
    script.seen.clear();

    world.destroyAll(NamedQuery.of(world));

    assertSaw("-root1", "-child2", "-leaf3");
  }

  @Test
  void nothingRunsForAnOverwriteAMoveOrAnAbsentType() {
    long entity = world.spawn(new Name("a"), new Health(1), Selected.class, new Side(1));
    long bare = world.spawn(new Name("b"));
    script.seen.clear();

    world.set(entity, new Health(2));
    world.add(entity, new Health(3));
    world.add(entity, Health.class);
    world.add(entity, Selected.class);
    world.set(entity, new Side(2));
    world.add(entity, Poisoned.class);
    world.remove(bare, Health.class);
    world.remove(bare, Selected.class);
    world.destroy(bare);

    assertSaw();
  }

  @Test
  void nothingRunsForARestore() {
    long entity = world.spawn(new Name("a"), new Health(1));
    Snapshot snapshot = world.snapshot();
    world.destroy(entity);
    world.spawn(new Name("b"), new Health(2), Selected.class);
    script.seen.clear();

    world.restore(snapshot);

    assertSaw();
  }

  @Test
  void sparseTagsAndSharedFragmentsAreObservedToo() {
    long entity = world.spawn(new Name("a"), Selected.class);
    world.removeAll(NamedQuery.of(world), Selected.class);
    world.addAll(NamedQuery.of(world), Selected.class);
    world.add(entity, new Side(4));
    world.destroyAll(NamedQuery.of(world));

    assertSaw("select a", "deselect a", "select a", "join 4", "deselect a", "leave 4");
  }

  @Test
  void aSparseTagIsObservedEachTimeItIsFlipped() {
    long entity = world.spawn(new Name("a"));
    for (int flip = 0; flip < 2; flip++) {
      world.add(entity, Selected.class);
      world.remove(entity, Selected.class);
    }

    assertSaw("select a", "deselect a", "select a", "deselect a");
  }

  @Test
  void observersRunInScheduleOrderAndObeyTheirFilters() {
    world.spawn(Poisoned.class, new Name("a"), new Health(1));
    assertSaw("+a1", "audit");

    world.spawn(Poisoned.class, Selected.class, new Name("b"), new Health(1));
    assertSaw("+b1", "select b");
  }

  @Test
  void anAddedTemplateIsObservedWhenAllItsPartsAreThere() {
    Template template =
        Template.builder().with(Selected.class).with(new Health(1)).with(new Name("a")).build();

    world.add(world.spawn(), template);
    assertSaw("+a1", "select a");

    long entity = world.spawn(new Name("old"), new Health(5));
    world.commands().add(entity, template);
    world.flush();
    assertSaw("+old5", "select a");
  }
}

package dev.phalanx.tests.templates;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.Entities;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.tests.storage.Checks;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SparseTemplatesTest {
  private static final Template FERRY =
      Template.builder().with(new Speed(5)).with(Repairs.class).trait(new Licensed("Hull")).build();

  private final World world = GameSchema.builder().threads(1).build();
  private final LicenceIndex licences = LicenceIndex.of(world);
  private final RepairsIndex repairs = RepairsIndex.of(world);

  @AfterEach
  void storageIsWhole() {
    Checks.assertWhole(world);
    world.close();
  }

  /** Gives a template to entities on each path, after the indexes have been asked once. */
  private long[] onEveryPath(Template template) {
    assertThat(licences.countWithPort("Hull") + repairs.countWithDock(1)).isEqualTo(0);
    long[] existing = world.spawnMany(Template.builder().with(Flying.class).build(), 5);
    world.add(existing[0], template);
    world.add(Arrays.copyOfRange(existing, 1, 3), template);
    world.commands().add(existing[3], template);
    world.commands().add(existing[4], template);
    world.spawn(template);
    world.spawnMany(template, 70);
    world.spawnMany(template, 2, (entity, index) -> {});
    world.commands().spawn(template);
    world.commands().spawn(template);
    world.flush();
    long[] all = world.inspect().query(List.of(), List.of(), List.of()).page(0, 100);
    assertThat(all).hasLength(80);
    Arrays.sort(all);
    return all;
  }

  @Test
  void aTraitsValueAndADefaultReachEveryEntityAndTheIndexes() {
    long[] ferries = onEveryPath(FERRY);

    assertThat(licences.withPort("Hull")).isEqualTo(ferries);
    assertThat(repairs.withDock(1)).isEqualTo(ferries);
    assertOwnJobs(ferries, List.of());
  }

  @Test
  void eachEntityOwnsItsCopyOfAClass() {
    Repairs given = new Repairs();
    given.dock = 4;
    given.jobs.add("paint");
    Template template = Template.builder().parent(FERRY).with(given).build();
    given.jobs.clear();

    long[] ferries = onEveryPath(template);

    assertThat(repairs.withDock(4)).isEqualTo(ferries);
    assertThat(repairs.countWithDock(1)).isEqualTo(0);
    assertOwnJobs(ferries, List.of("paint"));
  }

  @Test
  void fieldsGivenByNameLeaveTheOthersToTheirInitialisers() {
    long[] ferries =
        onEveryPath(
            Template.builder()
                .with(world.inspect().type(Repairs.class), Map.of("dock", 9))
                .build());

    assertThat(repairs.withDock(9)).isEqualTo(ferries);
    assertThat(world.get(ferries[79], Repairs.class).days).isEqualTo(2);
    assertOwnJobs(ferries, List.of());
  }

  @Test
  void aValueOverwritesAndAClassChangesNothing() {
    Repairs begun = new Repairs();
    begun.dock = 7;
    long ferry = world.spawn(FERRY, new Licence("Leith", Entities.NONE), begun);
    assertThat(licences.withPort("Leith")).asList().containsExactly(ferry);

    world.add(ferry, FERRY);

    assertThat(licences.withPort("Leith")).isEmpty();
    assertThat(licences.withPort("Hull")).asList().containsExactly(ferry);
    assertThat(repairs.withDock(7)).asList().containsExactly(ferry);
  }

  @Test
  void anInitialiserIsHeardByTheIndexAndOneThatThrowsLeavesNothing() {
    assertThat(licences.withPort("Hull")).isEmpty();
    assertThrows(
        RuntimeException.class,
        () ->
            world.spawnMany(
                FERRY,
                3,
                (entity, index) ->
                    world.set(entity, new Licence("port " + 1 / (2 - index), Entities.NONE))));
    assertThat(world.count(Licence.class)).isEqualTo(0);
    assertThat(licences.withPort("port 1")).isEmpty();

    long[] ferries =
        world.spawnMany(
            FERRY,
            3,
            (entity, index) -> world.set(entity, new Licence("port " + index, Entities.NONE)));

    assertThat(licences.withPort("port 1")).asList().containsExactly(ferries[1]);
    assertThat(licences.withPort("Hull")).isEmpty();
  }

  @Test
  void aTemplateThatOutlivesTheEntityItNamesGivesNoLastingHolder() {
    long owner = world.spawn();
    Template owned = Template.builder().with(new Licence("Hull", owner)).build();
    long early = world.spawn(owned);
    world.destroy(owner);
    assertThat(world.has(early, Licence.class)).isFalse();

    world.spawnMany(owned, 3);
    world.flush();

    assertThat(world.count()).isEqualTo(4);
    assertThat(world.count(Licence.class)).isEqualTo(0);
  }

  private void assertOwnJobs(long[] entities, List<String> jobs) {
    for (long entity : entities) {
      assertThat(world.get(entity, Repairs.class).jobs).isEqualTo(jobs);
      world.get(entity, Repairs.class).jobs.add("mine");
    }
  }
}

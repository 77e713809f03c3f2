package dev.phalanx.tests.entering;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.tests.storage.Checks.assertWhole;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.phalanx.ProcessorException;
import dev.phalanx.Template;
import dev.phalanx.World;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnAdd;
import dev.phalanx.annotations.OnEnter;
import dev.phalanx.annotations.OnExit;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Query;
import dev.phalanx.annotations.Schema;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Tag;
import dev.phalanx.annotations.Transient;
import dev.phalanx.annotations.Write;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@Schema
interface Game {}

@Fragment
record Name(String text) {}

@Fragment(sparse = true)
record Poison(int dose, @EntityId(onGone = OnGone.REMOVE) long source) {}

@Tag
interface Immune {}

@Query
interface Patients {
  NameView name();
}

@Subsystem
@Transient
final class Log {
  final List<String> lines = new ArrayList<>();
  boolean fails;

  void note(String line) {
    lines.add(line);
    if (fails) {
      throw new IllegalStateException(line);
    }
  }
}

@Processor
final class Clinic {
  @OnEnter(none = Immune.class)
  void sick(NameView name, PoisonView poison, @Write Log log) {
    log.note(name.text() + " sick " + poison.dose());
  }

  @OnExit(none = Immune.class)
  void cured(NameView name, PoisonView poison, @Write Log log) {
    log.note(name.text() + " cured " + poison.dose());
  }
}

@Processor(before = Clinic.class)
final class Triage {
  @OnEnter(none = Poison.class)
  void clean(NameView name, @Write Log log) {
    log.note(name.text() + " clean");
  }

  @OnAdd(Poison.class)
  void bitten(NameView name, @Write Log log) {
    log.note(name.text() + " bitten");
  }
}

class EnterAndExitTest {
  private final World world = GameSchema.builder().build();
  private final Log log = world.subsystem(Log.class);
  private final long snake = world.spawn(Immune.class);
  private final long ada = world.spawn(new Name("ada"), new Poison(1, snake));
  private final long bob = world.spawn(new Name("bob"), new Poison(2, snake));

  @AfterEach
  void close() {
    assertWhole(world);
    world.close();
  }

  @Test
  void observersOfEitherKindRunInScheduleOrder() {
    assertThat(log.lines)
        .containsExactly("ada bitten", "ada sick 1", "bob bitten", "bob sick 2")
        .inOrder();
  }

  @Test
  void anExitReadsWhatIsBeingRemoved() {
    log.lines.clear();

    world.remove(ada, Poison.class);
    world.remove(bob, Name.class);

    assertThat(log.lines).containsExactly("ada cured 1", "ada clean", "bob cured 2").inOrder();
  }

  @Test
  void anExitReadsTheValuesThatATemplateThenOverwrites() {
    log.lines.clear();

    world.add(ada, Template.builder().with(new Poison(9, snake)).with(Immune.class).build());

    assertThat(log.lines).containsExactly("ada cured 1");
    assertThat(world.get(ada, Poison.class).dose()).isEqualTo(9);
  }

  @Test
  void aTemplateThatMatchesOnlyHalfwayIsNeitherAnEnterNorAnExit() {
    world.remove(ada, Poison.class);
    log.lines.clear();

    world.add(ada, Template.builder().with(new Poison(9, snake)).with(Immune.class).build());

    assertThat(log.lines).containsExactly("ada bitten");
  }

  @Test
  void observersThatThrowStopNoChangeOfMany() {
    log.lines.clear();
    log.fails = true;

    assertThrows(
        ProcessorException.class, () -> world.addAll(PatientsQuery.of(world), Immune.class));
    assertThrows(ProcessorException.class, () -> world.remove(new long[] {ada, bob}, Immune.class));

    assertThat(log.lines).containsExactly("ada cured 1", "bob cured 2", "ada sick 1", "bob sick 2");
    assertThat(world.count(Name.class, Immune.class)).isEqualTo(0);
  }

  @Test
  void observersThatThrowStopNoRemovalFromHolders() {
    log.lines.clear();
    log.fails = true;

    ProcessorException thrown = assertThrows(ProcessorException.class, () -> world.destroy(snake));

    assertThat(thrown).hasCauseThat().hasMessageThat().isEqualTo("ada cured 1");
    assertThat(log.lines)
        .containsExactly("ada cured 1", "ada clean", "bob cured 2", "bob clean")
        .inOrder();
    assertThat(world.isAlive(snake)).isFalse();
    assertThat(world.count(Poison.class)).isEqualTo(0);
  }
}

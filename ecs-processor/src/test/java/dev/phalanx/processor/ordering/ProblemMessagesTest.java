package dev.phalanx.processor.ordering;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.processor.ordering.Problem.Kind.CYCLE;
import static dev.phalanx.processor.ordering.Problem.Kind.PHASE_CONTRADICTION;
import static dev.phalanx.processor.ordering.Problem.Kind.PRESENTATION_ORDER;
import static dev.phalanx.processor.ordering.Problem.Kind.UNSETTLED_ORDER;

import dev.phalanx.annotations.Phase;
import org.junit.jupiter.api.Test;

class ProblemMessagesTest {
  private final Sketch game = new Sketch();

  private void assertOnly(Problem.Kind kind, String culprit, String message) {
    assertThat(game.problems())
        .containsExactly(new Problem(kind, Sketch.name(culprit), message.strip()));
  }

  @Test
  void twoProcessorsThatFeedEachOther() {
    game.processor("Steering").writes("Velocity").reads("Position");
    game.processor("Movement").writes("Position").reads("Velocity");
    assertOnly(
        CYCLE,
        "Steering",
        """
        Processors depend on each other in a cycle:
            Steering runs before Movement, because it writes Velocity, which Movement reads
            Movement runs before Steering, because it writes Position, which Steering reads
          Say which goes first, e.g. @Processor(before = Movement.class) on Steering; \
        it then sees last tick's Position.
        """);
  }

  @Test
  void aCycleOfAllThreeRules() {
    game.processor("A").reads("X").sends("Siren");
    game.processor("B").receives("Siren").before("C");
    game.processor("C").writes("Y");
    game.processor("D").reads("Y").writes("X");
    assertOnly(
        CYCLE,
        "D",
        """
        Processors depend on each other in a cycle:
            D runs before A, because it writes X, which A reads
            A runs before B, because it sends Siren, which B receives
            B runs before C, because B says before = C.class
            C runs before D, because it writes Y, which D reads
          Say which goes first, e.g. @Processor(before = C.class) on D; it then sees last tick's Y.
        """);
  }

  @Test
  void aTangleOfManyCyclesIsOneError() {
    game.processor("A").writes("X").reads("Y").reads("Z");
    game.processor("B").writes("Y").reads("X").reads("Z");
    game.processor("C").writes("Z").reads("X").reads("Y");
    assertOnly(
        CYCLE,
        "C",
        """
        Processors depend on each other in a cycle:
            C runs before A, because it writes Z, which A reads
            A runs before C, because it writes X, which C reads
          Say which goes first, e.g. @Schema(order = @Order({C.class, B.class, A.class})) on Game; \
        each then sees last tick's values from those after it.
        """);
  }

  @Test
  void aTangleIsCutAtAFragmentAndNotAtASubsystem() {
    game.subsystems("Nearby");
    game.processor("Indexing").reads("Pos").writes("Nearby");
    game.processor("Targeting").reads("Pos").reads("Nearby").writes("Target");
    game.processor("Steering").reads("Pos").reads("Target").writes("Vel");
    game.processor("Movement").reads("Vel").writes("Pos");
    assertThat(game.problems()).hasSize(1);
    assertThat(game.problems().get(0).message())
        .contains("@Order({Indexing.class, Targeting.class, Steering.class, Movement.class})");
  }

  @Test
  void soIsATangleOfPresentationProcessors() {
    game.subsystems("Bins");
    game.processor("Binning").presentation().reads("Sprite").writes("Bins");
    game.processor("Spreading").presentation().writes("Sprite").reads("Bins");
    assertThat(game.problems()).hasSize(1);
    assertThat(game.problems().get(0).message())
        .endsWith("(before = Spreading.class) on Binning; it then sees last tick's Sprite.");
  }

  @Test
  void separateTanglesAreSeparateErrors() {
    game.processor("A").before("B");
    game.processor("B").before("A");
    game.processor("C").writes("X").reads("Y").after("B");
    game.processor("D").writes("Y").reads("X");
    assertThat(game.problems().stream().map(Problem::culprit).toList())
        .isEqualTo(Sketch.names("B", "D"));
  }

  @Test
  void aCycleOfConstraintsThroughAGroup() {
    game.group("Physics").before("Ai");
    game.processor("Ai");
    game.processor("Gravity").in("Physics");
    game.order("Ai", "Gravity");
    assertOnly(
        CYCLE,
        "Gravity",
        """
        Processors depend on each other in a cycle:
            Gravity runs before Ai, because Gravity is in Physics, and Physics says before = Ai.class
            Ai runs before Gravity, because Game's order puts Ai before Gravity
          To break it, remove the step from Ai to Gravity in Game's order.
        """);
  }

  @Test
  void aCycleOfEmptyGroupsIsTheSchemasFault() {
    game.group("G").before("H");
    game.group("H").before("G");
    assertOnly(
        CYCLE,
        "Game",
        """
        Processors depend on each other in a cycle:
            H runs before G, because H says before = G.class
            G runs before H, because G says before = H.class
          To break it, remove before = G.class from H.
        """);
  }

  @Test
  void aCycleOfGroupsIsOneErrorHoweverManySequencesItTouches() {
    game.group("G").before("H");
    game.group("H").before("G");
    game.processor("A").in("G").handRun();
    game.processor("B").in("H").handRun();
    assertThat(game.problems()).hasSize(1);
  }

  @Test
  void aProcessorOrderedAgainstItself() {
    game.processor("A").after("A");
    assertOnly(
        CYCLE,
        "A",
        """
        A is ordered against itself:
            A runs before A, because A says after = A.class
          Remove after = A.class from A.
        """);
  }

  @Test
  void aProcessorOrderedAgainstItsOwnGroup() {
    game.group("Physics");
    game.processor("Gravity").in("Physics").before("Physics");
    assertOnly(
        CYCLE,
        "Gravity",
        """
        Gravity is ordered against its own group:
            Gravity runs before Physics, because Gravity says before = Physics.class
            Gravity is in Physics
          Remove before = Physics.class from Gravity and name other members of Physics instead, \
        or take Gravity out of Physics.
        """);
  }

  @Test
  void aChainAgainstThePhasesIsOneErrorForAWholeGroup() {
    game.processor("Late").in(Phase.FRAME_END).before("Gone");
    game.outsider("Gone").before("Early");
    game.group("Early");
    game.processor("A").in("Early");
    game.processor("B").in("Early");
    assertOnly(
        PHASE_CONTRADICTION,
        "Late",
        """
        A constraint contradicts the phases:
            Late runs before Gone, because Late says before = Gone.class
            Gone runs before Early, because Gone says before = Early.class
            A is in Early
            A runs before Late, because it is in PRE_PHYSICS and Late is in FRAME_END
          Remove before = Gone.class from Late, or move Late to PRE_PHYSICS, or A to FRAME_END.
        """);
  }

  @Test
  void aContradictionThatBothSidesStateNeedsBothRemoved() {
    game.processor("Late").in(Phase.FRAME_END).before("A");
    game.processor("A").after("Late");
    assertThat(game.problems().get(0).message())
        .contains("Remove before = A.class from Late, and after = Late.class from A, or move");
  }

  @Test
  void aPhasesUnsettledWritersAreReportedTogetherByWhatTheyContest() {
    game.processor("a.Push").writes("Velocity").writes("Health");
    game.processor("b.Push").writes("Health");
    game.processor("Slowing").writes("Velocity");
    game.processor("Steering").writes("Velocity");
    game.processor("Settled").writes("Velocity").after("a.Push", "Slowing", "Steering");
    assertOnly(
        UNSETTLED_ORDER,
        "Game",
        """
        Only their names order these processors, and the result depends on the order:
            Health is contested by a.Push and b.Push
            Velocity is contested by a.Push, Slowing and Steering
          Decide it: a processor that sets a value undoes the work of any that ran before it.
          Rearrange this list, first to last, and put it in \
        @Schema(order = @Order({a.Push.class, b.Push.class, Slowing.class, Steering.class})) on Game.
          Where either order will do, say anyOrderWith instead.
        """);
  }

  @Test
  void presentationThatWouldReorderTheSimulation() {
    game.processor("A");
    game.processor("B");
    game.processor("Draw").presentation().after("B").before("A");
    assertOnly(
        PRESENTATION_ORDER,
        "Draw",
        """
        Presentation processor Draw would change the order of the simulation:
            B runs before Draw, because Draw says after = B.class
            Draw runs before A, because Draw says before = A.class
            without Draw, A runs before B
          Remove one of these constraints, or order the two directly, \
        e.g. @Processor(before = A.class) on B.
        """);
    game.processor("B").before("A");
    assertThat(game.problems()).isEmpty();
  }
}

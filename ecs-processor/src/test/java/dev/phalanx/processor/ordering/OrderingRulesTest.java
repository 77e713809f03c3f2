package dev.phalanx.processor.ordering;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Phase;
import dev.phalanx.processor.model.RowFilter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OrderingRulesTest {
  private static final Optional<RowFilter> RED =
      Optional.of(new RowFilter(Set.of(Sketch.name("Red")), Set.of(), Set.of()));
  private static final Optional<RowFilter> NOT_RED =
      Optional.of(new RowFilter(Set.of(), Set.of(), Set.of(Sketch.name("Red"))));

  private final Sketch game = new Sketch();

  private void assertCleanList(String list) {
    assertThat(game.problems()).isEmpty();
    assertThat(game.list()).isEqualTo(list);
  }

  private List<Schedule.Entry> entries() {
    return game.schedule().sequences().get(0).entries();
  }

  private List<String> reasons() {
    return entries().stream().flatMap(e -> e.edges().stream()).map(Schedule.Edge::reason).toList();
  }

  @Test
  void theLowestQualifiedNameThatIsReadyGoesNext() {
    game.processor("b.A");
    game.processor("a.Y").after("c.B");
    game.processor("a.Z");
    game.processor("c.B");
    assertCleanList("Z A B Y");
  }

  @Test
  void aWriterPrecedesAReader() {
    game.processor("A").reads("X");
    game.processor("B").writes("X");
    assertCleanList("B A");
    assertThat(reasons()).containsExactly("B writes X, which A reads");
  }

  @Test
  void aSignalOutranksData() {
    game.processor("A").writes("X").receives("Siren");
    game.processor("B").reads("X").sends("Siren");
    assertCleanList("B A");
    assertThat(reasons())
        .containsExactly("B sends Siren, which A receives; B reads X, which A writes");
  }

  @Test
  void aConstraintOutranksASignal() {
    game.processor("A").sends("Siren");
    game.processor("B").receives("Siren").before("A");
    assertCleanList("B A");
  }

  @Test
  void aSignalEdgeThatWouldCloseACycleIsLeftOut() {
    game.processor("A").sends("Ping").receives("Pong");
    game.processor("B").sends("Pong").receives("Ping");
    assertCleanList("A B");
  }

  @Test
  void membersInheritTheConstraintsOfNestedGroups() {
    game.group("Outer").before("A");
    game.group("Inner").in("Outer");
    game.processor("A");
    game.processor("B").in("Inner");
    assertCleanList("B A");
    assertThat(reasons()).containsExactly("B is in Outer, and Outer says before = A.class");
  }

  @Test
  void orderPassesThroughWhatIsNotInTheSequence() {
    game.processor("E").before("Empty");
    game.group("Empty").before("D");
    game.processor("D").before("Excluded");
    game.processor("Excluded").in(Phase.FRAME_END).before("C");
    game.processor("C").before("Outsider");
    game.outsider("Outsider").before("B");
    game.processor("B").before("Hand");
    game.processor("Hand").handRun().before("A");
    game.processor("A");
    game.exclude("Excluded");
    assertCleanList("E D C B A | Hand");
  }

  @Test
  void excludingAProcessorRemovesTheErrorsThatItCaused() {
    game.processor("A").reads("X").writes("Y");
    game.processor("Bad").in("Mod").writes("X").reads("Y").before("A", "Bad", "Mod").after("A");
    game.group("Mod");
    assertThat(game.problems()).isNotEmpty();
    game.exclude("Mod");
    assertCleanList("A");
    assertThat(game.schedule().groups()).isEmpty();
  }

  @Test
  void anyOrderWithLiftsRuleThreeFromEitherSideButKeepsTheEdge() {
    game.group("Readers");
    game.processor("A").in("Readers").reads("X");
    game.processor("B").writes("X").anyOrderWith("Readers");
    game.processor("C").writes("X").anyOrderWith("A", "B");
    assertCleanList("A B C");
    assertThat(reasons()).containsExactly("A reads X, which B writes", "B and C both write X");
  }

  @Test
  void disjointFiltersExcuseOnlyTheRows() {
    game.processor("A").access("X", true, RED);
    game.processor("B").access("X", true, NOT_RED);
    assertCleanList("A B");
    assertThat(reasons()).isEmpty();
    game.processor("A").reads("X");
    assertCleanList("B A");
  }

  @Test
  void processorsWithNoModeInCommonNeverMeet() {
    game.processor("A").only(Mode.CLIENT).writes("X").reads("Y").receives("Siren");
    game.processor("B").only(Mode.SERVER).writes("Y").reads("X").sends("Siren");
    assertCleanList("A B");
    assertThat(reasons()).isEmpty();
  }

  @Test
  void theOutermostHandRunGroupIsOneGraphWhateverThePhases() {
    game.group("Outer").handRun();
    game.group("Inner").handRun().in("Outer");
    game.group("Empty").handRun();
    game.processor("A").in("Outer").handRun();
    game.processor("B").in("Inner").in(Phase.FRAME_END).before("A");
    game.processor("Solo").handRun();
    game.processor("Late").in(Phase.FRAME_END).before("Solo");
    game.processor("Soon").in(Phase.START_PHYSICS).before("Late");
    assertCleanList("Soon | Late |  | B A | Solo");
  }

  @Test
  void fusesOnlyRowLocalNeighboursOfOneKind() {
    game.processor("A").rowLocal();
    game.processor("B").rowLocal().flushAfter();
    game.processor("C").rowLocal();
    game.processor("D").rowLocal().mainThread();
    game.processor("E").rowLocal();
    game.processor("F").rowLocal().presentation();
    game.processor("G").rowLocal().presentation();
    game.processor("H").presentation();
    game.processor("I").rowLocal().presentation();
    assertThat(
            entries().stream()
                .filter(Schedule.Entry::fused)
                .map(entry -> entry.processor().name().display())
                .toList())
        .containsExactly("B", "G");
  }

  @Test
  void presentationFitsAroundTheSimulation() {
    game.processor("A").after("Draw");
    game.processor("B").writes("X");
    game.processor("Draw").presentation().reads("X");
    game.processor("Blend").presentation().reads("X");
    assertCleanList("Draw A B Blend");
  }

  @Test
  void anOrderMeansTheSameWithoutItsPresentationProcessors() {
    game.processor("A");
    game.processor("B");
    game.processor("Draw").presentation();
    game.order("B", "Draw", "A");
    assertCleanList("B Draw A");
  }

  @Test
  void anExcludedPresentationProcessorMovesNothing() {
    game.processor("A");
    game.processor("B");
    game.processor("Draw").presentation().after("B").before("A");
    game.exclude("Draw");
    assertCleanList("A B");
  }

  @Test
  void manyWritersOfOneThingGiveAChainOfEdgesAndOneWarning() {
    IntStream.range(0, 500).forEach(i -> game.processor("P" + i).writes("X"));
    assertThat(reasons()).hasSize(499);
    assertThat(game.problems(Problem.Kind.UNSETTLED_ORDER)).hasSize(1);
  }
}

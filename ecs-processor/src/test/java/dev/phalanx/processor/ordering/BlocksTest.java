package dev.phalanx.processor.ordering;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.annotations.Phase;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Groups with an interval, whose members run together. */
class BlocksTest {
  private final Sketch game = new Sketch();

  BlocksTest() {
    game.group("Physics").every(0.5f);
  }

  private void assertOrder(String expected) {
    assertThat(game.problems()).isEmpty();
    assertThat(game.list()).isEqualTo(expected);
  }

  private Problem onlyProblem() {
    assertThat(game.problems()).hasSize(1);
    return game.problems().get(0);
  }

  @Test
  void namesDoNotPartTheMembers() {
    game.processor("A").in("Physics");
    game.processor("B");
    game.processor("C").in("Physics");
    assertOrder("B A C");
  }

  @Test
  void whatFollowsOneMemberFollowsAll() {
    game.processor("A").in("Physics").writes("X");
    game.processor("B").reads("X");
    game.processor("C").after("A");
    game.processor("D").in("Physics");
    game.processor("Z").before("D");
    assertOrder("Z A D B C");
  }

  @Test
  void blocksNestAndEntriesListTheirIntervalsFromTheOutsideIn() {
    game.group("Contacts").in("Physics").every(0.25f);
    game.processor("A").in("Contacts").every(2);
    game.processor("B").in("Physics").after("A");
    game.processor("C").in("Contacts");
    assertOrder("A C B");
    assertThat(
            game.schedule().sequences().stream()
                .flatMap(sequence -> sequence.entries().stream())
                .map(entry -> entry.intervals().stream().map(Schedule.Interval::seconds).toList())
                .toList())
        .containsExactly(List.of(0.5f, 0.25f, 2f), List.of(0.5f, 0.25f), List.of(0.5f))
        .inOrder();
  }

  @Test
  void aProcessorThatIsLeftOutStillOrdersTwoMembers() {
    game.processor("A").in("Physics");
    game.processor("B").in("Physics");
    game.processor("Gone").after("B").before("A");
    game.exclude("Gone");
    assertOrder("B A");
  }

  @Test
  void whatIsRunByHandInTheGroupPassesOrderOnToTheBlock() {
    game.group("Rewind").in("Physics").handRun().before("A");
    game.processor("A").in("Physics").writes("X");
    game.processor("Undo").in("Rewind");
    game.processor("Z").reads("X").before("Undo");
    assertOrder("Z A | Undo");
  }

  @Test
  void whatIsRunByHandInTheGroupAndPrecedesNoMemberPassesNothingOn() {
    game.processor("A").in("Physics").writes("X");
    game.processor("Undo").in("Physics").handRun().after("A");
    game.processor("Z").reads("X").before("Undo");
    assertOrder("A Z | Undo");
  }

  @Test
  void aChainBetweenTwoMembersByWayOfWhatIsRunByHandIsACycle() {
    game.processor("A").in("Physics");
    game.processor("B").after("A").before("Undo");
    game.processor("Undo").in("Physics").handRun().before("C");
    game.processor("C").in("Physics");
    assertThat(onlyProblem().kind()).isEqualTo(Problem.Kind.CYCLE);
  }

  @Test
  void aPresentationBlockThatIsRunByHandPassesOrderOn() {
    game.group("Physics").handRun().after("B").before("A");
    game.processor("Draw").in("Physics").presentation();
    game.processor("A");
    game.processor("B");
    assertOrder("B A | Draw");
  }

  @Test
  void aProcessorBetweenTwoMembersIsACycle() {
    game.processor("A").in("Physics");
    game.processor("B").after("A").before("C");
    game.processor("C").in("Physics");
    assertThat(onlyProblem().kind()).isEqualTo(Problem.Kind.CYCLE);
    assertThat(onlyProblem().message())
        .contains("Physics has an interval, so its members run as one block");
  }

  @Test
  void theFixForACycleOfDataGoesOnTheGroup() {
    game.processor("A").in("Physics").writes("X");
    game.processor("B").reads("X").writes("Y");
    game.processor("C").in("Physics").reads("Y");
    assertThat(onlyProblem().message()).contains("@Group(before = B.class) on Physics;");
    game.group("Physics").before("B");
    assertOrder("A C B");
  }

  @Test
  void aContestWithAMemberIsSettledAgainstTheGroup() {
    game.processor("A").in("Physics").writes("X");
    game.processor("B").writes("X");
    assertThat(onlyProblem().message()).contains("@Order({B.class, Physics.class})");
    game.order("Physics", "B");
    assertOrder("A B");
  }

  @Test
  void anyOrderWithSettlesAContestWithAMember() {
    game.processor("A").in("Physics").writes("X").anyOrderWith("B");
    game.processor("B").writes("X");
    game.processor("C").in("Physics").writes("Y");
    game.processor("D").writes("Y").anyOrderWith("C");
    assertOrder("B D A C");
  }

  @Test
  void aWaiverOfOneMemberDoesNotCoverAnother() {
    game.processor("A").in("Physics").writes("X");
    game.processor("B").writes("X").anyOrderWith("A");
    game.processor("C").in("Physics").writes("X").after("A");
    assertThat(onlyProblem().message()).contains("X is contested by B and Physics");
  }

  @Test
  void phasesMeanNothingToABlockThatIsRunByHand() {
    game.group("Physics").handRun();
    game.processor("A").in("Physics").in(Phase.FRAME_END);
    game.processor("B").in("Physics");
    assertOrder("A B");
  }
}

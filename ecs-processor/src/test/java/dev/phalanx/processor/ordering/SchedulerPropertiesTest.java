package dev.phalanx.processor.ordering;

import static com.google.common.truth.Truth.assertThat;
import static dev.phalanx.processor.ordering.Problem.Kind.CYCLE;
import static dev.phalanx.processor.ordering.Problem.Kind.PHASE_CONTRADICTION;
import static dev.phalanx.processor.ordering.Problem.Kind.PRESENTATION_ORDER;
import static dev.phalanx.processor.ordering.Problem.Kind.UNSETTLED_ORDER;

import dev.phalanx.processor.model.Access;
import dev.phalanx.processor.model.Name;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

@StatisticsReport(onFailureOnly = true)
class SchedulerPropertiesTest {
  private static final int TRIES = 1500;

  @Property(tries = TRIES, seed = "1")
  void errorsAreReportedExactlyWhenTheOracleFindsThem(@ForAll long seed) {
    Sketch sketch = RandomSketches.simulation(seed);
    Oracle oracle = new Oracle(sketch);
    boolean contradiction = oracle.contradictsPhases();
    cover("contradiction", contradiction);
    assertThat(!sketch.problems(PHASE_CONTRADICTION).isEmpty()).isEqualTo(contradiction);
    if (!contradiction) {
      cover("cycle", oracle.hasCycle());
      assertThat(!sketch.problems(CYCLE).isEmpty()).isEqualTo(oracle.hasCycle());
    }
  }

  @Property(tries = TRIES, seed = "2")
  void theListsAreTheOracles(@ForAll long seed) {
    Sketch sketch = RandomSketches.simulation(seed);
    if (cover("valid", isValid(sketch))) {
      Oracle oracle = new Oracle(sketch);
      assertThat(lists(sketch))
          .containsExactlyElementsIn(oracle.sequences().stream().map(oracle::list).toList());
    }
  }

  @Property(tries = TRIES, seed = "3")
  void everyProcessorIsListedOnceWhateverTheProblems(@ForAll long seed) {
    Sketch sketch = RandomSketches.withPresentation(seed);
    assertThat(lists(sketch).stream().map(list -> list.stream().sorted().toList()).toList())
        .containsExactlyElementsIn(new Oracle(sketch).sequences());
  }

  @Property(tries = TRIES, seed = "4")
  void edgesAreTheFewestThatCoverEveryConstraintConflictAndSignal(@ForAll long seed) {
    Sketch sketch = RandomSketches.withPresentation(seed);
    // One that is left out passes no order on between simulation processors; an example has that.
    sketch.outsiders.clear();
    sketch.excluded.clear();
    if (cover("valid", isValid(sketch))) {
      sketch.schedule().sequences().forEach(sequence -> checkEdges(sequence, new Oracle(sketch)));
    }
  }

  private static void checkEdges(Schedule.Sequence sequence, Oracle oracle) {
    Map<Name, Set<Name>> awaited = new HashMap<>();
    for (Schedule.Entry entry : sequence.entries()) {
      Name later = entry.processor().name();
      Predicate<Name> needed =
          earlier ->
              oracle.stated(earlier, later)
                  || oracle.conflict(earlier, later)
                  || oracle.signals(earlier, later);
      List<Name> direct = entry.edges().stream().map(Schedule.Edge::earlier).toList();
      assertThat(awaited.keySet()).containsAtLeastElementsIn(direct);
      assertThat(direct.stream().filter(needed.negate()).toList()).isEmpty();
      Set<Name> all = new HashSet<>();
      direct.forEach(earlier -> all.addAll(awaited.get(earlier)));
      assertThat(all).containsNoneIn(direct);
      all.addAll(direct);
      assertThat(all).containsAtLeastElementsIn(awaited.keySet().stream().filter(needed).toList());
      assertThat(awaited.keySet().stream().filter(name -> oracle.stated(later, name)).toList())
          .isEmpty();
      awaited.put(later, all);
    }
  }

  @Property(tries = TRIES, seed = "5")
  void theOrderOfTheInputDoesNotMatter(@ForAll long seed) {
    Sketch sketch = RandomSketches.withPresentation(seed);
    List<Object> before = outcome(sketch);
    Random random = new Random(seed);
    for (Map<Name, Sketch.Part> parts : List.of(sketch.processors, sketch.groups)) {
      List<Sketch.Part> shuffled = new ArrayList<>(parts.values());
      Collections.shuffle(shuffled, random);
      parts.clear();
      for (Sketch.Part part : shuffled) {
        parts.put(part.name, part);
        List.of(part.before, part.after, part.accesses).forEach(Collections::reverse);
      }
    }
    Collections.reverse(sketch.orders);
    assertThat(outcome(sketch)).isEqualTo(before);
  }

  private static List<Object> outcome(Sketch sketch) {
    Stream<Schedule.Entry> entries =
        sketch.schedule().sequences().stream().flatMap(sequence -> sequence.entries().stream());
    return List.of(sketch.list(), sketch.problems(), entries.map(Schedule.Entry::edges).toList());
  }

  @Property(tries = TRIES, seed = "6")
  void presentationNeverMovesTheSimulation(@ForAll long seed) {
    Sketch sketch = RandomSketches.withPresentation(seed);
    Set<Name> shown = new HashSet<>(sketch.processors.keySet());
    shown.removeIf(name -> !sketch.processors.get(name).presentation);
    List<List<Name>> with =
        lists(sketch).stream()
            .map(list -> list.stream().filter(name -> !shown.contains(name)).toList())
            .filter(list -> !list.isEmpty())
            .toList();
    sketch.processors.keySet().removeAll(shown);
    assertThat(with).isEqualTo(lists(sketch));
  }

  @Property(tries = TRIES, seed = "7")
  void readingTheSimulationNeverClosesACycle(@ForAll long seed) {
    Sketch sketch = RandomSketches.withPresentation(seed);
    boolean cyclic = !sketch.problems(CYCLE).isEmpty();
    cover("cycle", cyclic);
    for (Sketch.Part part : sketch.processors.values()) {
      if (part.presentation) {
        part.reads("Data0").reads("Data1").reads("Data2");
      }
    }
    assertThat(!sketch.problems(CYCLE).isEmpty()).isEqualTo(cyclic);
  }

  @Property(tries = 2 * TRIES, seed = "8")
  void theSuggestedOrderResolvesEveryTangleOfData(@ForAll long seed) {
    Sketch sketch = RandomSketches.withPresentation(seed);
    List<Problem> errors = errors(sketch);
    boolean data = errors.stream().allMatch(error -> fix(error).startsWith("Say which"));
    if (cover("data cycle", data && !errors.isEmpty())) {
      cover("big tangle", errors.stream().anyMatch(error -> fix(error).contains("@Order")));
      errors.forEach(error -> applyOrdering(sketch, error));
      assertThat(sketch.problems(CYCLE)).isEmpty();
    }
  }

  @Property(tries = TRIES, seed = "12")
  void theSuggestedOrderCutsOnlyAtFragmentsWhereThatIsEnough(@ForAll long seed) {
    Sketch sketch = RandomSketches.tangled(seed);
    Sketch subsystemsAlone = RandomSketches.tangled(seed);
    for (Sketch.Part part : subsystemsAlone.processors.values()) {
      part.accesses.removeIf(access -> !access.target().display().startsWith("Grid"));
    }
    List<Problem> errors = errors(sketch);
    if (errors.isEmpty()) {
      return;
    }
    errors.forEach(error -> applyOrdering(sketch, error));
    assertThat(errors(sketch)).isEmpty();
    if (!cover("a subsystem must give way", new Oracle(subsystemsAlone).hasCycle())) {
      cover("fragments are enough", true);
      assertThat(staleReads(sketch)).isEqualTo(staleReads(subsystemsAlone));
    }
  }

  /** Who reads which subsystem before one of its writers has run. */
  private static Set<List<Name>> staleReads(Sketch sketch) {
    Set<List<Name>> stale = new HashSet<>();
    List<Name> list = lists(sketch).get(0);
    for (int i = 0; i < list.size(); i++) {
      List<Access> own = sketch.processors.get(list.get(i)).accesses;
      for (Name later : list.subList(i + 1, list.size())) {
        for (Access write : sketch.processors.get(later).accesses) {
          if (write.writes()
              && write.target().display().startsWith("Grid")
              && own.contains(new Access(write.target(), false, write.rows()))
              && !own.contains(write)) {
            stale.add(List.of(list.get(i), write.target(), later));
          }
        }
      }
    }
    return stale;
  }

  @Property(tries = TRIES, seed = "9")
  void theSuggestedRemovalsResolveEveryTangleOfConstraints(@ForAll long seed) {
    Sketch sketch = RandomSketches.withPresentation(seed);
    sketch.processors.values().forEach(part -> part.accesses.clear());
    List<Problem> cycles = sketch.problems(CYCLE);
    if (cover("cycle", !cycles.isEmpty() && sketch.problems(PHASE_CONTRADICTION).isEmpty())) {
      cycles.forEach(cycle -> applyRemovals(sketch, cycle));
      assertThat(sketch.problems(CYCLE)).isEmpty();
    }
  }

  @Property(tries = TRIES, seed = "10")
  void warningsAreTrueAndTheirFixesSettleEverythingInPlace(@ForAll long seed) {
    Sketch sketch = RandomSketches.simulation(seed);
    if (!isValid(sketch)) {
      return;
    }
    List<Problem> warnings = sketch.problems(UNSETTLED_ORDER);
    cover("warning", !warnings.isEmpty());
    Oracle oracle = new Oracle(sketch);
    for (Problem warning : warnings) {
      List<Name> rivals =
          find("(\\w+)\\.class", warning.message()).stream()
              .map(m -> Sketch.name(m.group(1)))
              .toList();
      List<Name> names =
          oracle.sequences().stream()
              .filter(list -> list.contains(rivals.get(0)))
              .findFirst()
              .get();
      assertThat(rivals)
          .containsExactlyElementsIn(
              names.stream()
                  .filter(
                      one ->
                          names.stream().anyMatch(other -> oracle.isUnsettled(names, one, other)))
                  .toList());
    }
    String list = sketch.list();
    warnings.forEach(warning -> applyOrdering(sketch, warning));
    assertThat(sketch.problems()).isEmpty();
    assertThat(sketch.list()).isEqualTo(list);
    Oracle fixed = new Oracle(sketch);
    for (List<Name> names : fixed.sequences()) {
      for (Name one : names) {
        assertThat(names.stream().anyMatch(other -> fixed.isUnsettled(names, one, other)))
            .isFalse();
      }
    }
  }

  @Property(tries = 2 * TRIES, seed = "11")
  void statingTheOrderDirectlyResolvesAPresentationError(@ForAll long seed) {
    Sketch sketch = RandomSketches.withPresentation(seed);
    List<Problem> errors = errors(sketch);
    if (cover("forced", errors.size() == 1 && errors.get(0).kind() == PRESENTATION_ORDER)) {
      Problem error = errors.get(0);
      assertThat(sketch.processors.get(error.culprit()).presentation).isTrue();
      applyOrdering(sketch, error);
      assertThat(sketch.problems()).doesNotContain(error);
    }
  }

  @Property(tries = 2 * TRIES, seed = "13")
  void aGroupWithAnIntervalIsContiguousAndEveryConstraintHolds(@ForAll long seed) {
    Sketch sketch = RandomSketches.withIntervals(seed);
    if (sketch.processors.values().stream().anyMatch(part -> part.presentation)) {
      // One that is left out passes no order on, which the oracle does not know.
      sketch.outsiders.clear();
      sketch.excluded.clear();
    }
    Oracle oracle = new Oracle(sketch);
    assertThat(lists(sketch).stream().map(list -> list.stream().sorted().toList()).toList())
        .containsExactlyElementsIn(oracle.sequences());
    if (!isValid(sketch)) {
      return;
    }
    for (List<Name> list : lists(sketch)) {
      for (Sketch.Part group : sketch.groups.values()) {
        List<Name> block =
            list.stream()
                .filter(name -> group.every != 0 && oracle.within(name, group.name))
                .filter(name -> oracle.handRunRoot(name).equals(oracle.handRunRoot(group.name)))
                .toList();
        cover("a block among others", block.size() > 1 && block.size() < list.size());
        assertThat(Collections.indexOfSubList(list, block)).isAtLeast(0);
      }
      for (int i = 0; i < list.size(); i++) {
        Name earlier = list.get(i);
        assertThat(list.stream().skip(i).filter(later -> oracle.stated(later, earlier)).toList())
            .isEmpty();
      }
    }
  }

  @Property(tries = 2 * TRIES, seed = "14")
  void theSuggestedOrdersSettleBlocksInPlace(@ForAll long seed) {
    Sketch sketch = RandomSketches.withIntervals(seed);
    List<Problem> warnings = sketch.problems(UNSETTLED_ORDER);
    if (isValid(sketch) && !warnings.isEmpty()) {
      cover(
          "names a block",
          warnings.stream().anyMatch(w -> !find("G\\d\\.class", w.message()).isEmpty()));
      String list = sketch.list();
      warnings.forEach(warning -> applyOrdering(sketch, warning));
      assertThat(sketch.problems()).isEmpty();
      assertThat(sketch.list()).isEqualTo(list);
    }
  }

  @Property(tries = TRIES, seed = "15")
  void theSuggestedRemovalsResolveEveryTangleThroughBlocks(@ForAll long seed) {
    Sketch sketch = RandomSketches.withIntervals(seed);
    sketch.processors.values().forEach(part -> part.accesses.clear());
    List<Problem> cycles = sketch.problems(CYCLE);
    if (cover("cycle", !cycles.isEmpty() && cycles.equals(errors(sketch)))) {
      cycles.forEach(cycle -> applyRemovals(sketch, cycle));
      assertThat(sketch.problems(CYCLE)).isEmpty();
    }
  }

  private static void applyOrdering(Sketch sketch, Problem problem) {
    String fix = problem.kind() == UNSETTLED_ORDER ? problem.message() : fix(problem);
    MatchResult edit = find("(before = |after = |@Order\\()([^)]*)\\)+ on (\\w+)", fix).get(0);
    String[] names =
        find("(\\w+)\\.class", edit.group(2)).stream().map(m -> m.group(1)).toArray(String[]::new);
    switch (edit.group(1)) {
      case "before = " -> sketch.processor(edit.group(3)).before(names);
      case "after = " -> sketch.processor(edit.group(3)).after(names);
      default -> sketch.order(names);
    }
  }

  private static void applyRemovals(Sketch sketch, Problem problem) {
    for (MatchResult edit : find("(before|after) = (\\w+)\\.class from (\\w+)", fix(problem))) {
      Name author = Sketch.name(edit.group(3));
      Sketch.Part part = sketch.processors.getOrDefault(author, sketch.groups.get(author));
      (edit.group(1).equals("before") ? part.before : part.after)
          .removeAll(Sketch.names(edit.group(2)));
    }
    for (MatchResult edit : find("the step from (\\w+) to (\\w+)", fix(problem))) {
      sketch.orders.removeIf(Sketch.names(edit.group(1), edit.group(2))::equals);
    }
  }

  private static List<MatchResult> find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }

  private static String fix(Problem problem) {
    return problem.message().substring(problem.message().lastIndexOf('\n')).strip();
  }

  private static List<Problem> errors(Sketch sketch) {
    return sketch.problems().stream().filter(problem -> problem.kind() != UNSETTLED_ORDER).toList();
  }

  private static boolean isValid(Sketch sketch) {
    return errors(sketch).isEmpty();
  }

  private static List<List<Name>> lists(Sketch sketch) {
    return sketch.schedule().sequences().stream()
        .map(sequence -> sequence.entries().stream().map(e -> e.processor().name()).toList())
        .filter(list -> !list.isEmpty())
        .toList();
  }

  /** Fails the property unless the random schemas often meet the condition. */
  private static boolean cover(String label, boolean condition) {
    Statistics.label(label)
        .collect(condition)
        .coverage(checker -> checker.check(true).count(count -> count >= 10));
    return condition;
  }
}

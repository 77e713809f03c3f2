package dev.phalanx.benchmarks.probe;

import static dev.phalanx.benchmarks.suite.Reading.BATTLE_ALONE;
import static dev.phalanx.benchmarks.suite.Reading.BATTLE_ALONE_AGAIN;
import static dev.phalanx.benchmarks.suite.Reading.BATTLE_RECORDED;
import static dev.phalanx.benchmarks.suite.Reading.BATTLE_UNRECORDED;
import static dev.phalanx.benchmarks.suite.Reading.BATTLE_WITH_DEBUGGER;
import static dev.phalanx.benchmarks.suite.Reading.BATTLE_WITH_PAGE;

import dev.phalanx.benchmarks.battle.BattleTrial;
import dev.phalanx.benchmarks.suite.Reading;
import dev.phalanx.debugger.Debugger;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * Times the same steps of one battle with and without a debugger, by turns. Two forks differ by
 * more than a debugger costs; turns share their compiled code, memory and background load.
 */
final class DebuggerProbe {
  private static final int STEPS_PER_TURN = 120;
  private static final int WARM_UP_ROUNDS = 4;
  private static final long REWIND_BYTES = 512L << 20;

  /** The dearest view: the map, coloured, with an entity chosen. */
  private static final String VIEW = "api/map?x=Transform:x&y=Transform:y&colour=Army:name&id=1v1";

  private final BattleTrial battle;
  private final Set<Long> endStates = new HashSet<>();
  private final Random shuffler = new Random(1);

  private DebuggerProbe(BattleTrial battle) {
    this.battle = battle;
  }

  /** Returns the mean milliseconds per step, after some rounds to warm up. */
  static Map<Reading, Double> read(int agents, int rounds) {
    try (BattleTrial battle = new BattleTrial(agents, 2)) {
      DebuggerProbe probe = new DebuggerProbe(battle);
      Map<Reading, Double> means =
          probe.warmUpAndTakeTurns(
              rounds, BATTLE_ALONE, BATTLE_ALONE_AGAIN, BATTLE_WITH_DEBUGGER, BATTLE_WITH_PAGE);
      // Last and apart, so that its garbage weighs on none of those.
      means.putAll(
          probe.warmUpAndTakeTurns(Math.max(1, rounds / 12), BATTLE_UNRECORDED, BATTLE_RECORDED));
      return means;
    }
  }

  private Map<Reading, Double> warmUpAndTakeTurns(int rounds, Reading... turns) {
    takeTurns(Math.min(rounds, WARM_UP_ROUNDS), Arrays.asList(turns));
    return takeTurns(rounds, Arrays.asList(turns));
  }

  private Map<Reading, Double> takeTurns(int rounds, List<Reading> turns) {
    Map<Reading, Double> means = new EnumMap<>(Reading.class);
    for (int round = 0; round < rounds; round++) {
      Collections.shuffle(turns, shuffler);
      for (Reading turn : turns) {
        means.merge(turn, take(turn) / rounds, Double::sum);
      }
    }
    return means;
  }

  private double take(Reading turn) {
    if (turn == BATTLE_ALONE || turn == BATTLE_ALONE_AGAIN || turn == BATTLE_UNRECORDED) {
      return timeSteps();
    }
    Debugger.Builder choices = Debugger.builder(battle.world()).port(0);
    try (Debugger debugger =
        (turn == BATTLE_RECORDED ? choices.rewind(REWIND_BYTES) : choices).start()) {
      if (turn != BATTLE_WITH_PAGE) {
        return timeSteps();
      }
      try (PageStandIn page = new PageStandIn(debugger.uri().resolve(VIEW))) {
        page.awaitAnswer(battle::run);
        return timeSteps();
      }
    }
  }

  private double timeSteps() {
    battle.rewind();
    long start = System.nanoTime();
    for (int step = 0; step < STEPS_PER_TURN; step++) {
      battle.run();
    }
    double millis = (System.nanoTime() - start) / 1e6;
    endStates.add(battle.digest());
    if (endStates.size() > 1) {
      throw new IllegalStateException("The turns end on different hashes: " + endStates);
    }
    return millis / STEPS_PER_TURN;
  }
}

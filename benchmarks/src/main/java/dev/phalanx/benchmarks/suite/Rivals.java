package dev.phalanx.benchmarks.suite;

import dev.phalanx.benchmarks.artemis.ArtemisGame;
import dev.phalanx.benchmarks.artemis.ArtemisPeer;
import dev.phalanx.benchmarks.game.Game;
import dev.phalanx.benchmarks.game.GameTrial;
import dev.phalanx.benchmarks.game.ObjectGame;
import dev.phalanx.benchmarks.peers.AshleyGame;
import dev.phalanx.benchmarks.peers.AshleyPeer;
import dev.phalanx.benchmarks.peers.DominionPeer;
import dev.phalanx.benchmarks.peers.FleksGame;
import dev.phalanx.benchmarks.peers.FleksPeer;
import dev.phalanx.benchmarks.peers.Peer;
import dev.phalanx.benchmarks.trial.Trial;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Adds the other libraries to a workload's sides. Artemis also runs with pooled components wherever
 * the timed work creates any; elsewhere its pools would never be used.
 */
final class Rivals {
  private Rivals() {}

  static Map<Side, IntFunction<Trial>> inGame(
      Function<Game, Runnable> tick, Map<Side, IntFunction<Trial>> own) {
    Map<Side, IntFunction<Trial>> sides = new EnumMap<>(own);
    sides.put(Side.OBJECTS, units -> new GameTrial(new ObjectGame(units), units, tick));
    sides.put(Side.ARTEMIS, units -> new GameTrial(new ArtemisGame(units), units, tick));
    sides.put(Side.ASHLEY, units -> new GameTrial(new AshleyGame(units), units, tick));
    sides.put(Side.FLEKS, units -> new GameTrial(new FleksGame(units), units, tick));
    return sides;
  }

  static Map<Side, IntFunction<Trial>> inChangingGame(
      Function<Game, Runnable> tick, Map<Side, IntFunction<Trial>> own) {
    Map<Side, IntFunction<Trial>> sides = inGame(tick, own);
    sides.put(
        Side.ARTEMIS_POOLED,
        units ->
            new GameTrial(
                new dev.phalanx.benchmarks.pooled.artemis.ArtemisGame(units), units, tick));
    return sides;
  }

  static Map<Side, IntFunction<Trial>> inLoop(
      Function<Peer, Trial> trial, Map<Side, IntFunction<Trial>> own) {
    Map<Side, IntFunction<Trial>> sides = new EnumMap<>(own);
    sides.put(Side.ARTEMIS, entities -> trial.apply(new ArtemisPeer(entities)));
    sides.put(Side.DOMINION, entities -> trial.apply(new DominionPeer(entities)));
    sides.put(Side.ASHLEY, entities -> trial.apply(new AshleyPeer(entities)));
    sides.put(Side.FLEKS, entities -> trial.apply(new FleksPeer(entities)));
    return sides;
  }

  static Map<Side, IntFunction<Trial>> inChangingLoop(
      Function<Peer, Trial> trial, Map<Side, IntFunction<Trial>> own) {
    Map<Side, IntFunction<Trial>> sides = inLoop(trial, own);
    sides.put(
        Side.ARTEMIS_POOLED,
        entities -> trial.apply(new dev.phalanx.benchmarks.pooled.artemis.ArtemisPeer(entities)));
    return sides;
  }
}

package dev.phalanx.benchmarks.game;

import dev.phalanx.benchmarks.trial.Digest;
import dev.phalanx.benchmarks.trial.Trial;
import java.util.function.Function;

/** One of a game's ticks, as a trial. */
public final class GameTrial implements Trial {
  private final Game game;
  private final int units;
  private final Runnable tick;

  public GameTrial(Game game, int units, Function<Game, Runnable> workload) {
    this.game = game;
    this.units = units;
    tick = workload.apply(game);
  }

  @Override
  public void run() {
    tick.run();
  }

  @Override
  public long digest() {
    return Digest.inOrder(units, game::digest);
  }

  @Override
  public void close() {
    game.close();
  }
}

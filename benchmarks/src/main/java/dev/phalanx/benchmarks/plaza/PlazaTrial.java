package dev.phalanx.benchmarks.plaza;

import dev.phalanx.benchmarks.trial.Trial;
import dev.phalanx.examples.plaza.PlazaScene;
import java.util.Arrays;

/** One step of the example itself. */
public final class PlazaTrial implements Trial {
  private final PlazaScene scene;

  public PlazaTrial(int pedestrians, int threads) {
    scene = new PlazaScene(pedestrians, threads);
  }

  @Override
  public void run() {
    scene.step();
  }

  @Override
  public long digest() {
    return Arrays.stream(scene.pedestrians())
        .map(entity -> new Pedestrian(scene.world(), entity).digest())
        .sum();
  }

  @Override
  public void close() {
    scene.close();
  }
}

package dev.phalanx.examples.boids;

import dev.phalanx.examples.display.Positive;
import dev.phalanx.examples.display.Scene;
import dev.phalanx.examples.display.SceneCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "boids", description = "Three species that flock, in a PNG or a window.")
public final class BoidsCommand extends SceneCommand {
  @Option(
      names = "--boids",
      paramLabel = "N",
      converter = Positive.class,
      description = "How many birds. The sky grows with them.")
  int boids = 1_500;

  BoidsCommand() {
    super("boids", "boids", 600);
  }

  @Override
  protected Scene open() {
    return new BoidsScene(boids, threads);
  }
}

package dev.phalanx.examples.plaza;

import dev.phalanx.examples.display.Positive;
import dev.phalanx.examples.display.Scene;
import dev.phalanx.examples.display.SceneCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "plaza",
    description = "A crowd with lights, a siren and stuns, in a PNG or a window.")
public final class PlazaCommand extends SceneCommand {
  @Option(
      names = "--pedestrians",
      paramLabel = "N",
      converter = Positive.class,
      description = "How many people. The city grows with them.")
  int pedestrians = 2_000;

  PlazaCommand() {
    super("plaza", "pedestrians", 1_110);
  }

  @Override
  protected Scene open() {
    return new PlazaScene(pedestrians, threads);
  }
}

package dev.phalanx.examples.swarm;

import dev.phalanx.World;
import dev.phalanx.examples.display.PictureCommand;
import dev.phalanx.examples.display.Positive;
import java.awt.image.BufferedImage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the galaxy, prints the time per tick and writes a picture. */
@Command(
    name = "swarm",
    description = "A million particles: prints the time per tick, writes a PNG.")
public final class SwarmCommand extends PictureCommand {
  private static final float DELTA = 0.002f;

  @Option(
      names = "--particles",
      paramLabel = "N",
      converter = Positive.class,
      description = "How many stars.")
  int particles = 1_000_000;

  SwarmCommand() {
    super("swarm", 300);
  }

  @Override
  protected BufferedImage simulate() {
    try (World world = SwarmSchema.builder().threads(threads).build()) {
      Galaxy.spawn(world, particles);
      time("particles", world.count(), () -> world.tick(DELTA));
      world.run(Camera.class, 0);
      return world.subsystem(Film.class).develop();
    }
  }
}

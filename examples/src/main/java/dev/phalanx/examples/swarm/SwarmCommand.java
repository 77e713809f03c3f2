package dev.phalanx.examples.swarm;

import dev.phalanx.World;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Runs the galaxy, prints the time per tick and writes a picture. */
@Command(
    name = "swarm",
    description = "A million particles: prints the time per tick, writes a PNG.",
    showDefaultValues = true,
    sortOptions = false)
public final class SwarmCommand implements Callable<Integer> {
  private static final float DELTA = 0.002f;

  @Option(
      names = "--particles",
      paramLabel = "N",
      converter = Positive.class,
      description = "How many stars.")
  int particles = 1_000_000;

  @Option(
      names = "--ticks",
      paramLabel = "N",
      converter = Positive.class,
      description = "How many ticks to run.")
  int ticks = 300;

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Positive.class,
      description = "How many threads work on a tick.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--output", paramLabel = "FILE", description = "The PNG file to write.")
  Path output = Path.of("swarm.png");

  @Override
  public Integer call() {
    try {
      PngFile file = new PngFile(output);
      file.write(simulate());
      System.out.println("Wrote " + output);
      return ExitCode.OK;
    } catch (IOException e) {
      return fail("Cannot write " + output + ": " + e.getMessage() + ". Pass another --output.");
    } catch (IllegalArgumentException | IllegalStateException e) {
      // The world's own limits, on threads and entities.
      return fail(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      return fail("Out of memory. Pass fewer --particles or --ticks, or give java a larger -Xmx.");
    }
  }

  private BufferedImage simulate() {
    try (World world = SwarmSchema.builder().threads(threads).build()) {
      Galaxy.spawn(world, particles);
      long[] nanos = new long[ticks];
      for (int i = 0; i < ticks; i++) {
        long start = System.nanoTime();
        world.tick(DELTA);
        nanos[i] = System.nanoTime() - start;
      }
      Arrays.sort(nanos);
      System.out.printf(
          Locale.ROOT,
          "particles: %,d, ticks: %,d, threads: %d%n%.3f ms per tick (median)%n",
          world.count(),
          ticks,
          threads,
          nanos[ticks / 2] / 1e6);

      world.run(Camera.class, 0);
      return world.subsystem(Film.class).develop();
    }
  }

  private static int fail(String message) {
    System.err.println("swarm: " + message.replaceAll("\\R", " "));
    return ExitCode.SOFTWARE;
  }
}

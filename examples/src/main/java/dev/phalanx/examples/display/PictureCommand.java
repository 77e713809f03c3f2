package dev.phalanx.examples.display;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** An example that runs for some ticks and writes a picture. It reports a failure in one line. */
@Command(showDefaultValues = true, sortOptions = false)
public abstract class PictureCommand implements Callable<Integer> {
  private final String name;

  @Option(
      names = "--ticks",
      paramLabel = "N",
      converter = Positive.class,
      description = "How many ticks to run before the picture.")
  int ticks;

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Positive.class,
      description = "How many threads work on a tick.")
  protected int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--output", paramLabel = "FILE", description = "The PNG file to write.")
  Path output;

  protected PictureCommand(String name, int ticks) {
    this.name = name;
    this.ticks = ticks;
    output = Path.of(name + ".png");
  }

  /** Runs the example and returns its picture. */
  protected abstract BufferedImage simulate();

  /** Runs the ticks, and prints the median time that one took. */
  protected final void time(String entities, long count, Runnable tick) {
    long[] nanos = new long[ticks];
    for (int i = 0; i < ticks; i++) {
      long start = System.nanoTime();
      tick.run();
      nanos[i] = System.nanoTime() - start;
    }
    Arrays.sort(nanos);
    System.out.printf(
        Locale.ROOT,
        "%s: %,d, ticks: %,d, threads: %d%n%.3f ms per tick (median)%n",
        entities,
        count,
        ticks,
        threads,
        nanos[ticks / 2] / 1e6);
  }

  void present() throws IOException {
    PngFile file = new PngFile(output);
    file.write(simulate());
    System.out.println("Wrote " + output);
  }

  @Override
  public final Integer call() {
    try {
      present();
      return ExitCode.OK;
    } catch (IOException e) {
      return fail("Cannot write " + output + ": " + e.getMessage() + ". Pass another --output.");
    } catch (IllegalArgumentException | IllegalStateException e) {
      // No display, or the world's own limits on threads and entities.
      return fail(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      return fail("Out of memory. Ask for fewer entities or --ticks, or give java a larger -Xmx.");
    }
  }

  private int fail(String message) {
    System.err.println(name + ": " + message.replaceAll("\\R", " "));
    return ExitCode.SOFTWARE;
  }
}

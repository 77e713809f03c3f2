package dev.phalanx.examples;

import static com.google.common.truth.Truth.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneCommandsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "plaza, pedestrians, 2000, c9d4e0",
    "plaza, pedestrians, 200000, c9d4e0",
    "boids, boids, 1500, 5cc8ff"
  })
  void drawsItsEntities(String name, String entities, int count, String colour) throws Exception {
    Path file = folder.resolve("picture.png");

    Printed printed =
        Printed.byLauncher(name, "--" + entities + "=" + count, "--ticks=3", "--output=" + file);

    assertThat(printed.err()).isEmpty();
    assertThat(printed.out().get(0))
        .startsWith(String.format(Locale.ROOT, "%s: %,d, ticks: 3", entities, count));
    BufferedImage image = ImageIO.read(file.toFile());
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    int rgb = Integer.parseUnsignedInt("ff" + colour, 16);
    assertThat(Arrays.stream(pixels).filter(pixel -> pixel == rgb).count())
        .isGreaterThan(count / 2);
  }

  @ParameterizedTest
  @CsvSource({
    "plaza --pedestrians=0, --pedestrians",
    "plaza --pedestrians=2000000000, at most",
    "plaza --threads=5000, 5000",
    "plaza --window --output=a.png, --output",
    "boids --boids=1.5, 1.5",
    "boids --boids=2000000000, at most",
    "boids --window --ticks=5, --ticks",
    "boids --widnow, --widnow",
  })
  void refusesABadFlag(String line, String culprit) throws Exception {
    Printed.byLauncher(line.split(" ", -1)).assertRefused(culprit);
  }

  @ParameterizedTest
  @ValueSource(strings = {"plaza", "boids"})
  void refusesAWindowWithoutADisplay(String name) throws Exception {
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    int exitCode =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path"),
                Launcher.class.getName(),
                name,
                "--window")
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start()
            .waitFor();

    List<String> errors =
        Files.readAllLines(err).stream().filter(line -> !line.contains("Picked up")).toList();
    new Printed(exitCode, Files.readAllLines(out), errors).assertRefused("no display");
  }
}

package dev.phalanx.examples;

import static com.google.common.truth.Truth.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwarmTest {
  @TempDir Path folder;

  @Test
  void drawsTheSameGalaxyOnAnyNumberOfThreads() throws Exception {
    Path serial = draw(1);
    Path parallel = draw(4);

    assertThat(Files.mismatch(serial, parallel)).isEqualTo(-1);
    BufferedImage image = ImageIO.read(serial.toFile());
    assertThat(new Color(image.getRGB(image.getWidth() / 2, image.getHeight() / 2)).getRed())
        .isGreaterThan(200);
    assertThat(new Color(image.getRGB(0, 0)).getRed()).isLessThan(30);
  }

  @ParameterizedTest
  @CsvSource({
    "--particles=0, --particles",
    "--particles=many, many",
    "--particles=3000000000, 3000000000",
    "--particles=2000000000, at most",
    "--ticks=-1, --ticks",
    "--ticks, --ticks",
    "--threads=5000, 5000",
    "--colour=red, --colour",
  })
  void refusesABadFlagAndKeepsTheOldPicture(String flag, String culprit) throws Exception {
    Path file = Files.writeString(folder.resolve("old.png"), "old");

    Printed.byLauncher("swarm", "--output=" + file, flag).assertRefused(culprit);
    assertThat(Files.readString(file)).isEqualTo("old");
  }

  @Test
  void refusesAnUnwritableFileBeforeTheRun() throws Exception {
    Printed.byLauncher("swarm", "--output=" + folder).assertRefused("it is a directory");
    Printed.byLauncher("swarm", "--output=" + folder.resolve("absent/a.png"))
        .assertRefused("there is no directory");
  }

  private Path draw(int threads) throws Exception {
    Path file = folder.resolve(threads + ".png");
    Printed printed =
        Printed.byLauncher(
            "swarm", "--particles=30000", "--ticks=20", "--threads=" + threads, "--output=" + file);

    assertThat(printed.err()).isEmpty();
    assertThat(printed.exitCode()).isEqualTo(0);
    assertThat(printed.out().get(0)).isEqualTo("particles: 30,000, ticks: 20, threads: " + threads);
    assertThat(printed.out().get(1)).matches("\\d+\\.\\d{3} ms per tick \\(median\\)");
    return file;
  }
}

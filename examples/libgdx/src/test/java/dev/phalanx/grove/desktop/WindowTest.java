package dev.phalanx.grove.desktop;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.phalanx.grove.data.Wizard;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@link ScriptedRun} under Xvfb and looks at its frames, which stay in target/frames. */
class WindowTest {
  private static final Path FRAMES = Path.of("target/frames").toAbsolutePath();
  private static final Rectangle WINDOW = new Rectangle(960, 540);
  private static final Rectangle HEARTS = new Rectangle(130, 30);
  private static final Rectangle MENU = new Rectangle(280, 120, 400, 300);
  private static final Rectangle MESSAGE = new Rectangle(0, 435, 960, 30);

  @Test
  void showsTheGameAndAnswersInput(@TempDir Path folder) throws Exception {
    play(folder.resolve("wizard.phx"));

    checkPlaying();
    checkThePauseMenu();
    checkSaving();
  }

  private static void checkPlaying() throws IOException {
    assertThat(count("start", WindowTest::isRobe, new Rectangle(460, 230, 40, 50)))
        .isGreaterThan(150);
    assertThat(count("start", WindowTest::isHeart, HEARTS)).isGreaterThan(500);

    assertThat(count("walking", WindowTest::isRobe, new Rectangle(550, 230, 40, 50)))
        .isGreaterThan(150);
    assertThat(count("walking", WindowTest::isRune, new Rectangle(540, 277, 60, 10)))
        .isGreaterThan(40);
    assertThat(count("start", WindowTest::isRune, new Rectangle(540, 277, 60, 10))).isEqualTo(0);

    assertThat(count("behind-tree", WindowTest::isRobe, WINDOW))
        .isLessThan(count("start", WindowTest::isRobe, WINDOW) / 2);

    Rectangle lineOfFire = new Rectangle(400, 100, 80, 120);
    assertThat(count("start", WindowTest::isFire, lineOfFire)).isEqualTo(0);
    assertThat(count("shooting", WindowTest::isFire, lineOfFire)).isGreaterThan(50);
    assertThat(count("shooting", WindowTest::isRobe, new Rectangle(460, 230, 40, 50)))
        .isGreaterThan(50);
    assertThat(count("slimes", WindowTest::isSlime, WINDOW)).isGreaterThan(200);
  }

  private static void checkThePauseMenu() throws IOException {
    assertThat(hearts("paused")).isEqualTo(3);
    assertThat(hearts("healed")).isEqualTo(4);
    // Potions are as red as hearts, and one of the two is gone.
    int potion = count("healed", WindowTest::isHeart, MENU);
    assertThat(potion).isGreaterThan(0);
    assertThat(count("paused", WindowTest::isHeart, MENU)).isEqualTo(2 * potion);

    // A second has passed, and the slimes beside the menu are where they were.
    Rectangle beside = new Rectangle(0, 60, MENU.x, 370);
    assertThat(count("slimes", WindowTest::isSlime, beside)).isGreaterThan(100);
    assertThat(pixels("healed", beside)).isEqualTo(pixels("paused", beside));
    // The click on the menu fired nothing.
    assertThat(count("reloaded", WindowTest::isFire, MENU))
        .isEqualTo(count("start", WindowTest::isFire, MENU));
  }

  private static void checkSaving() throws IOException {
    assertThat(count("slimes", WindowTest::isGold, MESSAGE)).isEqualTo(0);
    assertThat(count("no-save", WindowTest::isGold, MESSAGE)).isGreaterThan(50);
    assertThat(hearts("no-save")).isEqualTo(hearts("slimes"));
    assertThat(hearts("reloaded")).isEqualTo(4);
    assertThat(hearts("damaged")).isEqualTo(4);
    assertThat(count("damaged", WindowTest::isGold, MESSAGE))
        .isGreaterThan(2 * count("reloaded", WindowTest::isGold, MESSAGE));
  }

  private static int hearts(String frame) throws IOException {
    return Wizard.MAX_HEARTS
        * count(frame, WindowTest::isHeart, HEARTS)
        / count("start", WindowTest::isHeart, HEARTS);
  }

  private static boolean isGold(int rgb) {
    return rgb >> 16 > 0xd0 && (rgb & 0xff) < 0x20;
  }

  private static boolean isRobe(int rgb) {
    return rgb == 0x7a52e0;
  }

  private static boolean isSlime(int rgb) {
    return rgb == 0x5ce0d0;
  }

  private static boolean isHeart(int rgb) {
    return rgb == 0xe8384f;
  }

  private static boolean isRune(int rgb) {
    return (rgb & 0xff) > 0xb0 && rgb >> 16 > 0x90;
  }

  private static boolean isFire(int rgb) {
    return rgb >> 16 > 0xe0 && (rgb & 0xff) < 0xd0;
  }

  private static void play(Path saveFile) throws IOException, InterruptedException {
    Path log = Files.createDirectories(FRAMES).resolve("log.txt");
    ProcessBuilder builder =
        new ProcessBuilder(
                "xvfb-run",
                "--auto-servernum",
                "--server-args=-screen 0 1280x720x24",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                ScriptedRun.class.getName(),
                FRAMES.toString(),
                saveFile.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    // OpenAL has no such driver, so this is a machine with no audio device.
    builder.environment().put("ALSOFT_DRIVERS", "absent");
    builder.environment().remove("WAYLAND_DISPLAY");
    Process process;
    try {
      process = builder.start();
    } catch (IOException e) {
      unavailable(e.toString());
      return;
    }
    try {
      assertWithMessage("The game has quit; see %s", log)
          .that(process.waitFor(3, TimeUnit.MINUTES))
          .isTrue();
    } finally {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
    }
    String output = Files.readString(log);
    if (!output.contains(ScriptedRun.OPENED)) {
      unavailable(output);
    }
    assertWithMessage("%s", output).that(process.exitValue()).isEqualTo(0);
  }

  private static void unavailable(String reason) {
    String message =
        "No window could be opened. Install Xvfb and Mesa (on Debian: xvfb xauth libgl1 libgl1-mesa-dri).\n"
            + reason;
    assertWithMessage("%s", message).that(System.getenv("CI")).isNull();
    System.err.println("WindowTest is skipped. " + message);
    abort(message);
  }

  private static int count(String frame, IntPredicate colour, Rectangle area) throws IOException {
    return (int)
        Arrays.stream(pixels(frame, area)).map(argb -> argb & 0xffffff).filter(colour).count();
  }

  private static int[] pixels(String frame, Rectangle area) throws IOException {
    BufferedImage image = ImageIO.read(FRAMES.resolve(frame + ".png").toFile());
    return image.getRGB(area.x, area.y, area.width, area.height, null, 0, area.width);
  }
}

package dev.phalanx.battle.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
  private static final String BATTLE = "run --agents 1500 --seed 7 --json";

  @TempDir Path folder;

  private record Outcome(int exitCode, String out, String err) {
    String field(String name) {
      Matcher matcher = Pattern.compile("\"" + name + "\":\"?([\\w.]+)").matcher(out);
      assertWithMessage("%s in %s%s", name, out, err).that(matcher.find()).isTrue();
      return matcher.group(1);
    }

    List<String> hashes() {
      return List.of(field("hash"), field("opsHash"));
    }
  }

  @Test
  void threadsAndFrameRatesChangeNeitherHash() {
    List<String> expected = run(BATTLE + " --ticks 300 --threads 1").hashes();

    for (String flags : List.of("--threads 2", "--threads 8", "--fps 30", "--fps 144", "--fps 7")) {
      assertWithMessage(flags)
          .that(run(BATTLE + " --ticks 300 " + flags).hashes())
          .isEqualTo(expected);
    }
    assertThat(run("run --agents 1500 --seed 8 --json --ticks 300").hashes())
        .containsNoneIn(expected);
  }

  @Test
  void theDebuggerPrintsItsAddressAndChangesNoHash() {
    Outcome debugged = run(BATTLE + " --ticks 20 --debug 0 --edit");

    assertThat(debugged.err()).contains("http://127.0.0.1:");
    assertThat(debugged.hashes()).isEqualTo(run(BATTLE + " --ticks 20").hashes());
  }

  @Test
  void aDebugPortThatCannotBeUsedIsNamed() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Outcome refused = run(BATTLE + " --debug " + taken.getLocalPort());
      assertThat(refused.exitCode()).isEqualTo(1);
      assertThat(refused.err()).contains("port " + taken.getLocalPort());
    }
    assertThat(run(BATTLE + " --debug 70000").err()).contains("--debug is 70000");
    assertThat(run(BATTLE + " --edit").err()).contains("--edit needs --debug");
  }

  /** The build runs on several JDKs. After a change to the rules, take the new value from one. */
  @Test
  void theOpsAreTheSameOnEveryJdk() {
    assertThat(run(BATTLE + " --ticks 300").field("opsHash")).isEqualTo("14ca48afed06ece9");
  }

  @Test
  void aLoadedBattleGoesOnAsIfNeverSaved() {
    Outcome whole = run(BATTLE + " --ticks 400");

    for (int first : new int[] {0, 301}) {
      run(BATTLE + " --ticks " + first + " --save @/a.save");
      Outcome rest = run("run --json --load @/a.save --fps 144 --ticks " + (400 - first));
      for (String field : List.of("hash", "agentsAlive", "fx", "loot")) {
        assertThat(rest.field(field)).isEqualTo(whole.field(field));
      }
    }
  }

  @Test
  void theJsonIsOneObjectWithTheDocumentedFields() {
    assertThat(
            run(BATTLE + " --ticks 3")
                .out()
                .strip()
                .replaceAll("\"[0-9a-f]{16}\"", "H")
                .replaceAll(":[\\d.]+", ":N")
                .replace("\"", "'"))
        .isEqualTo(
            "{'ticks':N,'hash':H,'opsHash':H,'agentsAlive':N,'agentsEngaged':N,'hostsSpawned':{'fx':N,"
                + "'actor':N,'sound':N,'projectile':N,'loot':N,'agent':N},'msPerTick':{'p50':N,'p99':N}}");
  }

  @Test
  void thePictureShowsBothArmiesAndLeavesTheBattleAlone() throws IOException {
    Outcome drawn = run(BATTLE + " --ticks 200 --png @/a.png");
    BufferedImage image = ImageIO.read(folder.resolve("a.png").toFile());
    List<Color> pixels =
        Arrays.stream(image.getRGB(0, 0, 1920, 1080, null, 0, 1920)).mapToObj(Color::new).toList();

    assertThat(pixels.stream().filter(c -> c.getRed() > 200 && c.getGreen() < 100).count())
        .isGreaterThan(3000);
    assertThat(pixels.stream().filter(c -> c.getBlue() > 200 && c.getRed() < 100).count())
        .isGreaterThan(3000);
    assertThat(drawn.hashes()).isEqualTo(run(BATTLE + " --ticks 200").hashes());
  }

  // With this many ticks, a refusal that came after the run would never come.
  @ParameterizedTest
  @CsvSource({
    "--agnets 5, --agnets",
    "--agents many, many",
    "--agents 1, --agents is 1",
    "--threads 0, --threads is 0",
    "--fps -3, --fps is -3",
    "--load @/absent, no such file",
    "--load @/junk, junk",
    "--load @, Cannot load",
    "--load @/good --agents 50, --agents 20",
    "--load @/good --png @/good, overwrite",
    "--save @/absent/a.save, no directory",
    "--save @/junk/a.save, no directory",
    "--png @, is a directory",
    "--scenario @/absent, no such file",
    "--scenario @/junk, junk:1:",
    "--scenario @/junk --save @/junk, overwrite",
    "--window, display"
  })
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void badInputGivesOneLineBeforeTheRun(String flags, String culprit) throws IOException {
    Files.writeString(folder.resolve("junk"), "not a save");
    // It also makes this JVM headless, as any run without a window does.
    run("run --agents 20 --ticks 1 --save @/good");

    Outcome outcome = run("run --ticks 2000000000 " + flags);

    assertThat(outcome.exitCode()).isNotEqualTo(0);
    assertThat(outcome.out()).isEmpty();
    assertThat(outcome.err().lines().toList()).hasSize(1);
    assertThat(outcome.err()).contains(culprit);
  }

  @Test
  void thePrintedScenarioIsTheDefault() throws IOException {
    writeScenario("#.*", "");

    assertThat(run(BATTLE + " --ticks 100 --scenario @/s.yaml").hashes())
        .isEqualTo(run(BATTLE + " --ticks 100").hashes());
    assertThat(run("scenario --schema").out()).contains("\"missileSpeed\"");
  }

  @Test
  void aSaveGoesOnWithItsOwnScenarioAndNoOther() throws IOException {
    writeScenario("damage: 17", "damage: 90");
    String flags = BATTLE + " --scenario @/s.yaml --ticks ";
    Outcome whole = run(flags + 200);
    run(flags + "120 --save @/a.save");

    assertThat(run(flags + "80 --load @/a.save").field("hash")).isEqualTo(whole.field("hash"));
    assertThat(whole.field("opsHash")).isNotEqualTo(run(BATTLE + " --ticks 200").field("opsHash"));
    Outcome other = run("run --load @/a.save");
    assertThat(other.exitCode()).isEqualTo(1);
    assertThat(other.err()).contains("another scenario");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      speed: 3.2        | speed: 3,2       | decimal comma
      unit: pikes       | unit: pike       | The nearest is "pikes"
      unit: pikes       | unit: rider      | only be a crew
      crew: rider       | crew: horse      | crew of its own
      name: blue        | name: red        | same name
      - .name: blue.*   | ''               | exactly 2
      missile: fireball | missile: none    | no missile
      ranks: 4          | ranks: 0         | out of range
      """)
  void aBadScenarioGivesOneLine(String pattern, String replacement, String words)
      throws IOException {
    writeScenario(pattern, replacement);

    Outcome outcome = run(BATTLE + " --scenario @/s.yaml");

    assertThat(outcome.exitCode()).isEqualTo(1);
    assertThat(outcome.err().strip()).matches("host-sim: .*s\\.yaml:\\d+: .*" + words + ".*");
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void armiesInWhichEveryUnitHasACrewRoundToWholeUnits() throws IOException {
    writeScenario("unit: \\w+", "unit: horse");

    assertThat(run("run --json --ticks 5 --agents 102 --scenario @/s.yaml").field("agentsAlive"))
        .isEqualTo("100");
    assertThat(run("run --json --ticks 5 --agents 2 --scenario @/s.yaml").field("agentsAlive"))
        .isEqualTo("4");
  }

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aHostItsGuestAndTheirRecordingEndOnTheHashOfALoneBattle() throws Exception {
    writeScenario("damage: 17", "damage: 90");
    StringWriter messages = new StringWriter();
    FutureTask<Outcome> host =
        new FutureTask<>(
            () -> run("run --host 0 --agents 200 --ticks 45 --json --record @/m.rec", messages));
    new Thread(host).start();
    Pattern invitation = Pattern.compile("--join \\S+:(\\d+)\\R");
    Matcher port = invitation.matcher("");
    while (!port.reset(messages.toString()).find()) {
      assertWithMessage("%s", messages).that(host.isDone()).isFalse();
      Thread.sleep(10);
    }

    Outcome refused = run("run --scenario @/s.yaml --join " + port.group(1));
    Outcome taken = run("run --host " + port.group(1));
    Outcome guest = run("run --json --join " + port.group(1));

    assertThat(refused.err().strip()).matches("host-sim: --join .*another scenario.*");
    assertThat(taken.err().strip()).matches("host-sim: --host .*");
    String hash = run("run --agents 200 --ticks 45 --json").field("hash");
    for (Outcome outcome : List.of(guest, host.get(), run("run --json --replay @/m.rec"))) {
      assertThat(outcome.field("hash")).isEqualTo(hash);
      assertThat(outcome.field("ticks")).isEqualTo("45");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      --host 0 --join 0              | 2 | only one of
      --host 0 --replay @/s.yaml     | 2 | only one of
      --host 70000                   | 2 | up to 65535
      --join localhost               | 2 | HOST:PORT
      --host 0 --ticks 1             | 2 | --ticks is 1
      --host 0 --debug 0 --edit      | 2 | --edit would change
      --replay @/s.yaml --agents 10  | 2 | Leave out --agents
      --spectate                     | 2 | needs --join
      --record @/m.rec               | 2 | needs --host
      --host 0 --record @/s.yaml     | 1 | which exists
      --replay @/none                | 1 | no such file
      --replay @/s.yaml              | 1 | not a recording
      --replay @/m --save @/m        | 1 | overwrite the recording
      """)
  void aMatchThatCannotBePlayedGivesOneLine(String flags, int exitCode, String words)
      throws IOException {
    writeScenario("#.*", "");

    Outcome outcome = run("run " + flags);

    assertThat(outcome.exitCode()).isEqualTo(exitCode);
    assertThat(outcome.err().strip()).matches("host-sim: .*" + words + ".*");
  }

  private void writeScenario(String pattern, String replacement) throws IOException {
    Files.writeString(
        folder.resolve("s.yaml"), run("scenario").out().replaceAll(pattern, replacement));
  }

  /** An at sign stands for the test's folder. */
  private Outcome run(String line) {
    return run(line, new StringWriter());
  }

  private Outcome run(String line, StringWriter err) {
    StringWriter out = new StringWriter();
    String[] args =
        Arrays.stream(line.split(" ", -1))
            .map(arg -> arg.replace("@", folder.toString()))
            .toArray(String[]::new);
    int exitCode =
        Main.commandLine().setOut(new PrintWriter(out)).setErr(new PrintWriter(err)).execute(args);
    return new Outcome(exitCode, out.toString(), err.toString());
  }
}

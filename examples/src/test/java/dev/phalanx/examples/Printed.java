package dev.phalanx.examples;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.Callable;

/** What a program wrote to the standard streams, line by line, and its exit code. */
record Printed(int exitCode, List<String> out, List<String> err) {
  static Printed byLauncher(String... args) throws Exception {
    return by(() -> Launcher.execute(args));
  }

  void assertRefused(String culprit) {
    assertThat(exitCode).isNotEqualTo(0);
    assertThat(out).isEmpty();
    assertThat(err).hasSize(1);
    assertThat(err.get(0)).contains(culprit);
  }

  static Printed by(Callable<Integer> program) throws Exception {
    PrintStream realOut = System.out;
    PrintStream realErr = System.err;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    System.setOut(new PrintStream(out, true, UTF_8));
    System.setErr(new PrintStream(err, true, UTF_8));
    try {
      int exitCode = program.call();
      return new Printed(
          exitCode, out.toString(UTF_8).lines().toList(), err.toString(UTF_8).lines().toList());
    } finally {
      System.setOut(realOut);
      System.setErr(realErr);
    }
  }
}

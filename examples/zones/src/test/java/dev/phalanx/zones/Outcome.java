package dev.phalanx.zones;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** What came of a command line that ran in this process. */
record Outcome(int exitCode, String out, String err) {
  static Outcome of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exitCode =
        Launcher.commandLine()
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
    return new Outcome(exitCode, out.toString(), err.toString());
  }
}

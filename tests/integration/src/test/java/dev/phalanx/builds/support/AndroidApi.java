package dev.phalanx.builds.support;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;

/** What Android 8 has, with what D8 rewrites. */
public final class AndroidApi {
  private static final Path SIGNATURE = Path.of("target/neighbours/gummy-bears-api-26.signature");

  // What a game brings with it, and the base of records, which D8 replaces.
  private static final Set<String> ELSEWHERE =
      Set.of("dev.phalanx.*", "shipped.*", "demo.*", "java.lang.Record");

  private AndroidApi() {}

  /** Returns a line for each use of anything else in a folder of classes. */
  public static List<String> misses(Path classes) throws IOException {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    try (InputStream signature = Files.newInputStream(SIGNATURE)) {
      SignatureChecker checker =
          new SignatureChecker(
              signature,
              ELSEWHERE,
              new PrintWriterLogger(new PrintStream(log, true, StandardCharsets.UTF_8)));
      checker.setSourcePath(List.of());
      checker.process(classes.toFile());
    }
    return log.toString(StandardCharsets.UTF_8)
        .lines()
        .filter(line -> line.contains("Undefined reference"))
        .toList();
  }
}

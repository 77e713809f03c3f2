package dev.phalanx.builds.support;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;

/** The snippets of the README and the docs, exactly as users copy them. */
public final class Manual {
  /** What {@link #program} prints. */
  public static final String PRINTED = "Position[x=0.5, y=1.0]";

  private Manual() {}

  /** The README's program, {@code demo.Main}. */
  public static String program() throws IOException {
    return readme("java", "class Main");
  }

  public static String readme(String language, String containing) throws IOException {
    return block("README.md", language, containing);
  }

  public static String gettingStarted(String language, String containing) throws IOException {
    return block("docs/getting-started.md", language, containing);
  }

  public static String kotlin(String language, String containing) throws IOException {
    return block("docs/kotlin.md", language, containing);
  }

  public static String android(String language, String containing) throws IOException {
    return block("docs/android.md", language, containing);
  }

  private static String block(String page, String language, String containing) throws IOException {
    return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
        .matcher(Files.readString(Checkout.ROOT.resolve(page)))
        .results()
        .map(match -> match.group(1))
        .filter(block -> block.contains(containing))
        .findFirst()
        .orElseThrow(
            () -> new AssertionError(page + " has no " + language + " block with " + containing));
  }
}

package dev.phalanx.examples;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A block marked like {@code java from GameSchema.java}, which quotes whole lines of a generated
 * file. Indentation, blank lines and fingerprints do not count, and {@code // ...} skips lines.
 */
final class Excerpt {
  private static final String MARK = " from ";

  private Excerpt() {}

  static boolean isOne(Page.Block block) {
    return block.info().contains(MARK);
  }

  static String fileOf(Page.Block block) {
    return block.info().substring(block.info().indexOf(MARK) + MARK.length());
  }

  /** Returns the runs of lines that the file does not have, in the order quoted. */
  static List<String> missingParts(String excerpt, String file) {
    String text = normalised(file);
    List<String> missing = new ArrayList<>();
    int from = 0;
    for (String part : excerpt.split("(?m)^ *// \\.\\.\\.$", -1)) {
      String lines = normalised(part);
      int at = text.indexOf(lines, from);
      if (at < 0) {
        missing.add(part);
      } else {
        from = at + lines.length() - 1;
      }
    }
    return missing;
  }

  private static String normalised(String text) {
    return text.replaceAll("0x\\p{XDigit}+L", "0x...L")
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .collect(Collectors.joining("\n", "\n", "\n"));
  }
}

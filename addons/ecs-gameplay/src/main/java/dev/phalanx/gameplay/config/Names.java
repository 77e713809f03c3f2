package dev.phalanx.gameplay.config;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Words for messages about names. */
final class Names {
  private static final int LONGEST_SHOWN = 80;

  private Names() {}

  static String shorten(String text) {
    return text.length() <= LONGEST_SHOWN ? text : text.substring(0, LONGEST_SHOWN) + "...";
  }

  static String quote(String text) {
    return '"' + shorten(text) + '"';
  }

  /** Returns "Unknown <em>what</em>", with the nearest of the known names. */
  static String unknown(String what, String name, Collection<String> known) {
    String wanted = shorten(name).toLowerCase(Locale.ROOT);
    String advice =
        known.stream()
            .min(
                Comparator.comparingInt(
                    other -> distance(wanted, shorten(other).toLowerCase(Locale.ROOT))))
            .map(nearest -> "The nearest is " + quote(nearest) + ".")
            .orElse("There are none.");
    return "Unknown " + what + " " + quote(name) + ". " + advice;
  }

  static String twice(String name, Location first) {
    return quote(name) + " is given twice, first at " + first + ". Keep one.";
  }

  /** Levenshtein's. */
  private static int distance(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < to.length(); j++) {
        int replaced = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(replaced, Math.min(row[j], diagonal) + 1);
      }
    }
    return row[to.length()];
  }
}

package dev.phalanx.gameplay.config;

import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.events.ScalarEvent;

/**
 * Format 1 takes a few spellings of YAML 1.1 that the parser does not. They are respelled wherever
 * they stand, with a mark by which {@link #restore} undoes that inside a value. The marks are among
 * the noncharacters that Unicode keeps for a program's own use.
 */
final class Yaml11 {
  private static final String BACKSLASH = "\uFDD0";
  private static final String ENDS_A_WORD = "\uFDD1";
  private static final String STARTS_A_WORD = "\uFDD2";
  private static final Pattern PADDING = Pattern.compile(ENDS_A_WORD + " ?| ?" + STARTS_A_WORD);

  private Yaml11() {}

  static String respell(String text) {
    return text.replace('\u0085', '\n')
        // The escapes \L and \P.
        .replaceAll("(?<!\\\\)((?:\\\\\\\\)*+)\\\\([LP])", "$1" + BACKSLASH + "$2")
        // An alias as a key: {*key: value}
        .replaceAll("(?<![^\\s\\[{,])([*&][^\\s:,\\[\\]{}/.*&'\"]++):", "$1" + ENDS_A_WORD + " :")
        // An explicit key with no space: {?key: value}
        .replaceAll("([{,]\\s*+\\?)(?=[\\p{L}\\p{N}_])", "$1 " + STARTS_A_WORD)
        // A lone dash as a value: [-, a]
        .replaceAll("-(?=[,\\]])", "-" + ENDS_A_WORD);
  }

  static String restore(String text) {
    return PADDING.matcher(text).replaceAll("").replace(BACKSLASH, "\\");
  }

  static String valueOf(ScalarEvent scalar) {
    String value = scalar.getValue();
    if (scalar.isDQuoted()) {
      value = value.replace(BACKSLASH + "L", "\u2028").replace(BACKSLASH + "P", "\u2029");
    }
    // The parser adds a line end to a block of text that the file's end cuts short.
    boolean isCutShort =
        (scalar.isLiteral() || scalar.isFolded()) && scalar.getEndMark().get().getColumn() > 0;
    return restore(isCutShort ? value.replaceFirst("\n\\z", "") : value);
  }
}

package dev.phalanx.processor.writing;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps variables from hiding users' packages and classes. In {@code table.Heat_Descriptor.view()},
 * Java takes {@code table} for a variable if there is one. In a cast it never does, so there the
 * call becomes {@code ((table.Heat_Descriptor) null).view()}.
 *
 * <p>Only the finished file shows which names are qualified and which variables exist. Until then,
 * the dot before the member is a mark.
 */
public final class StaticAccess {
  /** JavaPoet escapes control characters in strings, so no user's text has this one. */
  private static final char MARK = '\u001f';

  private static final String NAME = "\\p{javaJavaIdentifierPart}";
  private static final String TEXT = "\"(?:[^\"\\\\]++|\\\\.)*+\"|//.*|/\\*(?s:.*?)\\*/";

  /** A name that is declared, or has a method called on it, as an inherited field has. */
  private static final Pattern VARIABLE =
      Pattern.compile(
          String.join(
              "|",
              TEXT,
              "(?<=[%1$s>\\]] )(%1$s++)(?= =|[;,)])".formatted(NAME),
              "(?<![%1$s.])(%1$s++)(?=\\.%1$s++\\()".formatted(NAME)));

  private StaticAccess() {}

  /** Names a static field or method of a class in a user's package. */
  public static CodeBlock member(TypeName type, String member) {
    return CodeBlock.of("$T$L$L", type, MARK, member);
  }

  /** Names one in the way that no variable can hide. */
  static CodeBlock throughCast(TypeName type, String member) {
    return CodeBlock.of("(($T) null).$L", type, member);
  }

  /** Replaces the marks in a class's source. */
  static String resolve(String source) {
    if (source.indexOf(MARK) < 0) {
      return source;
    }
    Set<String> variables = variables(source);
    StringBuilder resolved = new StringBuilder();
    int done = 0;
    for (int mark; (mark = source.indexOf(MARK, done)) >= 0; done = mark + 1) {
      int start = mark;
      while (start > done && isInName(source.codePointBefore(start))) {
        start = source.offsetByCodePoints(start, -1);
      }
      String type = source.substring(start, mark);
      boolean isHidden = variables.contains(type.split("\\.", 2)[0]);
      resolved.append(source, done, start).append(isHidden ? "((" + type + ") null)." : type + ".");
    }
    return resolved.append(source, done, source.length()).toString();
  }

  private static boolean isInName(int codePoint) {
    return codePoint == '.' || Character.isJavaIdentifierPart(codePoint);
  }

  private static Set<String> variables(String source) {
    Set<String> names = new HashSet<>();
    for (Matcher match = VARIABLE.matcher(source); match.find(); ) {
      if (match.start(1) >= 0 || match.start(2) >= 0) {
        names.add(match.group());
      }
    }
    return names;
  }
}

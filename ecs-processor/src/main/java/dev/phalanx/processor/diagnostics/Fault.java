package dev.phalanx.processor.diagnostics;

import dev.phalanx.processor.model.Name;
import java.util.Arrays;
import java.util.Locale;

/** An error or warning that names the culprit and the fix. */
public record Fault(Code code, String message) {
  /** Fills the template's {@code %s}s; a {@link Name} goes in without its package. */
  public static Fault of(Code code, String template, Object... arguments) {
    Object[] shown =
        Arrays.stream(arguments).map(a -> a instanceof Name name ? name.display() : a).toArray();
    return new Fault(code, String.format(Locale.ROOT, template, shown));
  }

  /** The whole text. */
  public String text() {
    return "[" + code.id() + "] " + message;
  }
}

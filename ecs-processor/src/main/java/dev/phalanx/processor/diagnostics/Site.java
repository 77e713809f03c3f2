package dev.phalanx.processor.diagnostics;

/** A place in the user's source, for rules that know only the model. */
@FunctionalInterface
public interface Site {
  void report(Fault fault);

  default void report(Code code, String template, Object... arguments) {
    report(Fault.of(code, template, arguments));
  }
}

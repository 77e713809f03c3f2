package dev.phalanx.processor;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.reading.Catalog;
import dev.phalanx.processor.reading.Mirrors;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Holds diagnostics until the last round. An earlier error would stop generation, and the compiler
 * would then report every class that was still to be written as missing.
 */
final class Reporter {
  static final String STRICT_OPTION = "phalanx.strict";

  private final ProcessingEnvironment environment;
  private final Catalog catalog;
  private final boolean strict;
  private final Set<Held> held = new LinkedHashSet<>();
  private boolean printedError;

  private record Held(Name culprit, Fault fault) {}

  Reporter(ProcessingEnvironment environment, Catalog catalog) {
    this.environment = environment;
    this.catalog = catalog;
    Map<String, String> options = environment.getOptions();
    this.strict = options.containsKey(STRICT_OPTION) && !"false".equals(options.get(STRICT_OPTION));
  }

  /** Holds faults on a type. One that several schemas find is reported once. */
  Site on(Name type) {
    return fault -> held.add(new Held(type, fault));
  }

  void printHeld() {
    for (Held one : held) {
      catalog
          .type(one.culprit())
          .ifPresentOrElse(type -> print(type, type, one.fault()), () -> print(null, one.fault()));
    }
  }

  /** Prints the faults of a type and its members. */
  void printAll(TypeElement type, Map<Element, Fault> faults) {
    faults.forEach((element, fault) -> print(type, element, fault));
  }

  /** Prints a fault of a type or one of its members. */
  void print(TypeElement type, Element element, Fault fault) {
    // A class file has lost its @SuppressWarnings, and had the warning when it was compiled.
    boolean isSuppressed =
        fault.code().isWarning()
            && fault.code() != Code.UNSETTLED_ORDER
            && (Mirrors.suppresses(element, fault.code())
                || SourcePlace.isClassFile(type, environment));
    if (!isSuppressed) {
      print(Eclipse.locatable(element, type), fault);
    }
  }

  void printCrash(Optional<TypeElement> near, RuntimeException crash) {
    StringWriter trace = new StringWriter();
    crash.printStackTrace(new PrintWriter(trace));
    print(
        near.map(type -> Eclipse.locatable(type, type)).orElse(null),
        Fault.of(
            Code.CRASH,
            "The Phalanx processor failed. Fix any other errors, and if this one stays, report it with this trace:%n%s",
            trace));
  }

  private void print(@Nullable Element element, Fault fault) {
    boolean isError = !fault.code().isWarning() || (strict && fault.code() == Code.UNSETTLED_ORDER);
    printedError |= isError;
    environment
        .getMessager()
        .printMessage(
            isError ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING, fault.text(), element);
  }

  boolean printedError() {
    return printedError;
  }
}

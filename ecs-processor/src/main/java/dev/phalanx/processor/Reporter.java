package dev.phalanx.processor;

import static java.util.Objects.requireNonNull;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.reading.Catalog;
import dev.phalanx.processor.reading.Mirrors;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Holds diagnostics until the last round. An earlier error would stop generation, and the compiler
 * would then report every class that was still to be written as missing.
 */
final class Reporter {
  static final String STRICT_OPTION = "phalanx.strict";

  private final Messager messager;
  private final Catalog catalog;
  private final boolean strict;
  private final Set<Held> held = new LinkedHashSet<>();
  private boolean printedError;

  private record Held(Name culprit, Fault fault) {}

  Reporter(ProcessingEnvironment environment, Catalog catalog) {
    this.messager = environment.getMessager();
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
      print(catalog.type(one.culprit()).orElse(null), one.fault());
    }
  }

  void print(@Nullable Element element, Fault fault) {
    boolean isError = !fault.code().isWarning() || (strict && fault.code() == Code.UNSETTLED_ORDER);
    printedError |= isError;
    messager.printMessage(
        isError ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING,
        fault.text(),
        locatable(element));
  }

  /**
   * Eclipse's compiler gives no position to a parameter, so there its method stands in. That is
   * looked up afresh, since the parameter may still point at the method of an earlier round.
   */
  private @Nullable Element locatable(@Nullable Element element) {
    if (element == null
        || element.getKind() != ElementKind.PARAMETER
        || !element.getClass().getName().startsWith("org.eclipse.")) {
      return element;
    }
    Element method = requireNonNull(element.getEnclosingElement());
    Name owner = Mirrors.name((TypeElement) requireNonNull(method.getEnclosingElement()));
    List<? extends Element> namesakes =
        catalog.type(owner).stream()
            .flatMap(type -> type.getEnclosedElements().stream())
            .filter(
                member ->
                    member.getKind() == ElementKind.METHOD
                        && member.getSimpleName().contentEquals(method.getSimpleName()))
            .toList();
    return namesakes.size() == 1 ? namesakes.get(0) : catalog.type(owner).orElse(null);
  }

  boolean printedError() {
    return printedError;
  }
}

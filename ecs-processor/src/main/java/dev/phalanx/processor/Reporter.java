package dev.phalanx.processor;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.reading.Catalog;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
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
        isError ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING, fault.text(), element);
  }

  /** Prints the faults of a type and its members. */
  void printAll(TypeElement type, Map<Element, Fault> faults) {
    faults.forEach((element, fault) -> print(locatable(element, type), fault));
  }

  /**
   * Eclipse's compiler gives a parameter no position, nor an enclosing element after the first
   * round, so there its method is searched for and stands in.
   */
  private static Element locatable(Element element, TypeElement type) {
    if (!element.getClass().getName().startsWith("org.eclipse.")
        || element.getKind() != ElementKind.PARAMETER) {
      return element;
    }
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      if (method.getParameters().contains(element)) {
        return method;
      }
    }
    return type;
  }

  boolean printedError() {
    return printedError;
  }
}

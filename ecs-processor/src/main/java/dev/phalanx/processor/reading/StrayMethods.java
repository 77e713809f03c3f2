package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Finds annotated methods that would never run. */
final class StrayMethods {
  private StrayMethods() {}

  /** Whether a type's annotated methods are there for processors to inherit. */
  static boolean isBase(TypeElement type) {
    return isAbstract(type) && Mirrors.role(type).isEmpty();
  }

  /** Returns the fault of a type's first stray method, be it its own or inherited. */
  static Map<Element, Fault> in(TypeElement type) {
    if (Mirrors.has(type, "Processor") || isBase(type)) {
      return Map.of();
    }
    List<TypeElement> owners = new ArrayList<>(Mirrors.ancestry(type));
    // Such a superclass has this error itself, or is a processor that this class can stand in for.
    Mirrors.withSuperclasses(type).stream()
        .skip(1)
        .filter(parent -> !isAbstract(parent))
        .findFirst()
        .ifPresent(parent -> owners.removeAll(Mirrors.ancestry(parent)));
    for (int i = owners.size() - 1; i >= 0; i--) {
      List<ExecutableElement> methods = MethodReader.annotatedIn(owners.get(i));
      if (!methods.isEmpty()) {
        return fault(type, methods.get(0));
      }
    }
    return Map.of();
  }

  private static Map<Element, Fault> fault(TypeElement type, ExecutableElement method) {
    TypeElement owner = Members.owner(method);
    boolean isOwn = owner.equals(type);
    return Map.of(
        isOwn ? method : type,
        Fault.of(
            Code.STRAY_METHOD,
            "@%s method %s%s() would never run for %s, which is not a processor. %s",
            MethodReader.kinds(method).get(0).annotation(),
            isOwn ? "" : Mirrors.name(owner).display() + ".",
            method.getSimpleName(),
            Mirrors.name(type),
            Mirrors.role(type).isPresent()
                ? "Move the method to a @Processor."
                : "Annotate the class with @Processor, or make it abstract if it is only a base for processors."));
  }

  private static boolean isAbstract(TypeElement type) {
    return type.getKind() == ElementKind.INTERFACE
        || (type.getKind() == ElementKind.CLASS && Mirrors.is(type, Modifier.ABSTRACT));
  }
}

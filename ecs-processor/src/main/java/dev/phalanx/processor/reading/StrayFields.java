package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Finds static fields that say how they are stored, though no entity stores them. */
final class StrayFields {
  private StrayFields() {}

  static Map<Element, Fault> in(TypeElement type) {
    Map<Element, Fault> faults = new LinkedHashMap<>();
    for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
      if (Mirrors.is(field, Modifier.STATIC)) {
        mark(field).ifPresent(mark -> faults.put(field, fault(mark, type, field)));
      }
    }
    return faults;
  }

  private static Optional<String> mark(VariableElement field) {
    if (Mirrors.has(field, "Inline")) {
      return Optional.of("@Inline");
    }
    if (Mirrors.has(field, "Indexed")) {
      return Optional.of("@Indexed");
    }
    return Mirrors.values(field, Mirrors.ANNOTATIONS + "EntityId", "onGone").stream()
        .findAny()
        .map(unused -> "onGone");
  }

  private static Fault fault(String mark, TypeElement type, VariableElement field) {
    return Fault.of(
        Code.MISPLACED_ANNOTATION,
        "%s on %s.%s would have no effect, because a static field belongs to no entity. Remove it, or 'static'.",
        mark,
        Mirrors.name(type),
        field.getSimpleName());
  }
}

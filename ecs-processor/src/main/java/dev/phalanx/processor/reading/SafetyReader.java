package dev.phalanx.processor.reading;

import dev.phalanx.processor.model.Safety;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Tells from its fields whether several threads may use a processor or subsystem at once. */
final class SafetyReader {
  private SafetyReader() {}

  static Safety read(Reading reading) {
    Lineage lineage = new Lineage(reading);
    List<VariableElement> changeable =
        lineage.classes.stream()
            .flatMap(type -> ElementFilter.fieldsIn(type.getEnclosedElements()).stream())
            .filter(
                field -> !Properties.isCompanion(field) && !lineage.isFixed(field, type -> false))
            .toList();
    Optional<String> unseen =
        lineage.isAbstract()
            ? Optional.of("the class behind " + reading.name.display() + " may have any fields")
            : lineage.opaqueParent.map(
                parent -> reading.name.display() + " inherits the fields of " + parent.display());
    // By name, since compilers list the members of a class file in different orders.
    Optional<String> hazard =
        changeable.stream()
            .filter(field -> !isConcurrent(field) && !isConcurrent(Mirrors.enclosing(field)))
            .filter(field -> !lineage.isFixed(field, SafetyReader::isConcurrent))
            .min(Comparator.comparing(Lineage::nameOf))
            .map(field -> describe(field, lineage))
            .or(() -> unseen);
    return new Safety(
        isConcurrent(reading.type) ? Optional.empty() : hazard,
        !changeable.isEmpty() || unseen.isPresent());
  }

  private static String describe(VariableElement field, Lineage lineage) {
    return Mirrors.is(field, Modifier.FINAL)
        ? "the " + lineage.typeNameOf(field) + " in " + Lineage.nameOf(field) + " can change"
        : Lineage.nameOf(field) + " is not final";
  }

  private static boolean isConcurrent(Element element) {
    return Mirrors.has(element, "Concurrent");
  }
}

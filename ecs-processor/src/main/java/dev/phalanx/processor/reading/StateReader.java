package dev.phalanx.processor.reading;

import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.StateModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Accounts for each instance field of a processor or subsystem: saved, left out, or neither. */
final class StateReader {
  private static final String LIFECYCLE = "dev.phalanx.Lifecycle";

  private final Reading reading;
  private final Lineage lineage;
  private final List<FieldModel> fields = new ArrayList<>();
  private final List<String> savedByHand = new ArrayList<>();
  private final List<String> transients = new ArrayList<>();
  private final List<String> unsavable = new ArrayList<>();
  private final Set<String> seenNames = new HashSet<>();

  private StateReader(Reading reading) {
    this.reading = reading;
    lineage = new Lineage(reading);
  }

  static StateModel read(Reading reading, boolean isPresentation) {
    return isPresentation
        ? new StateModel(List.of(), List.of(), List.of(), List.of(), false, false)
        : new StateReader(reading).read();
  }

  private StateModel read() {
    boolean isLifecycle = reading.isA(reading.type.asType(), LIFECYCLE);
    boolean isTransient = Mirrors.has(reading.type, "Transient");
    // An inherited save method knows nothing of the fields that subclasses add.
    boolean byHand = false;
    for (TypeElement type : lineage.classes) {
      byHand |= isLifecycle && declaresSave(type);
      for (VariableElement field : isTransient ? List.<VariableElement>of() : byName(type)) {
        account(field, byHand);
      }
    }
    if (!byHand && !isTransient) {
      lineage.opaqueParent.ifPresent(
          parent ->
              unsavable.add(
                  reading.name.display() + " inherits the fields of " + parent.display()));
    }
    return new StateModel(fields, savedByHand, transients, unsavable, byHand, isTransient);
  }

  // So that moving a field changes no hash, and every compiler gives the same one.
  private static List<VariableElement> byName(TypeElement type) {
    return Mirrors.instanceFields(type).stream()
        .sorted(Comparator.comparing(Lineage::nameOf))
        .toList();
  }

  private void account(VariableElement field, boolean byHand) {
    String name = field.getSimpleName().toString();
    boolean isHidden = !seenNames.add(name);
    if (FieldReader.isTransient(field, lineage.typeOf(field))
        || Mirrors.has(Mirrors.enclosing(field), "Transient")) {
      transients.add(name);
    } else if (!lineage.isFixed(field, type -> Mirrors.has(type, "Subsystem"))) {
      Optional<String> obstacle = obstacle(field, isHidden);
      Optional<FieldModel> model =
          obstacle.isEmpty() ? FieldReader.readOne(reading, field) : Optional.empty();
      model.ifPresent(fields::add);
      if (model.isPresent() && byHand) {
        savedByHand.add(name);
      } else if (model.isEmpty() && !byHand) {
        unsavable.add(
            Lineage.nameOf(field)
                + " "
                + obstacle.orElse("is of a class that generated code cannot reach"));
      }
    }
  }

  private Optional<String> obstacle(VariableElement field, boolean isHidden) {
    if (Mirrors.is(field, Modifier.FINAL)) {
      return Optional.of("is final, but its " + lineage.typeNameOf(field) + " can change");
    }
    if (!Properties.isAssignable(reading, field)) {
      if (Properties.isKotlin(field)) {
        return Optional.of("has a getter or setter that is custom, or that Java cannot call");
      }
      return Optional.of(
          Mirrors.is(field, Modifier.PRIVATE)
              ? "is private"
              : "is inherited from another package, and not public");
    }
    return isHidden ? Optional.of("is hidden by a field of the same name") : Optional.empty();
  }

  /** Whether a type has a {@code save} of its own, or takes one from an interface. */
  private static boolean declaresSave(TypeElement type) {
    return !type.getQualifiedName().contentEquals(LIFECYCLE)
        && (ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .anyMatch(StateReader::isSave)
            || type.getInterfaces().stream()
                .flatMap(parent -> Mirrors.declared(parent).stream())
                .anyMatch(StateReader::declaresSave));
  }

  private static boolean isSave(ExecutableElement method) {
    return method.getSimpleName().contentEquals("save")
        && method.getParameters().size() == 1
        && Mirrors.declared(method.getParameters().get(0).asType())
            .filter(type -> type.getQualifiedName().contentEquals("java.io.DataOutput"))
            .isPresent();
  }
}

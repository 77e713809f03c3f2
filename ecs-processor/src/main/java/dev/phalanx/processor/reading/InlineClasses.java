package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.model.FieldModel;
import java.util.Comparator;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** The rules for {@code @Inline}. */
final class InlineClasses {
  private InlineClasses() {}

  /** Why a class cannot be stored field by field, if it cannot. */
  static Optional<Fault> obstacle(Reading reading, TypeMirror type, String shown) {
    return reason(reading, type)
        .map(
            reason ->
                Fault.of(
                    Code.BAD_INLINE,
                    "%s cannot be stored inline, because %s. Remove @Inline and give the builder a codec, or use a record of your own.",
                    shown,
                    reason));
  }

  /** Reports an {@code @Inline} in a declaration that is no fragment. */
  static void checkNone(Reading reading) {
    for (VariableElement field : Mirrors.instanceFields(reading.type)) {
      if (Mirrors.has(field, "Inline")) {
        reading
            .at(field)
            .report(
                Code.MISPLACED_ANNOTATION,
                "@Inline would have no effect in %s, which is not a @Fragment. Remove it, or keep the field in a fragment.",
                reading.name);
      }
    }
  }

  private static Optional<String> reason(Reading reading, TypeMirror type) {
    Optional<TypeElement> plain =
        Mirrors.declared(type)
            .filter(found -> found.getKind() == ElementKind.CLASS && !Records.isConstant(found));
    String name = TypeNames.erasedName(type).replaceFirst(".*\\.", "");
    if (plain.isEmpty()) {
      return Optional.of("its type, " + name + ", is not a plain mutable class");
    }
    for (TypeElement owner : Mirrors.withSuperclasses(plain.get())) {
      // The compiler may not be shown the private fields of the JDK's classes.
      if (owner.getQualifiedName().toString().matches("java\\.(?!lang\\.Object$).*")) {
        return Optional.of("the state of " + owner.getSimpleName() + " is hidden in the JDK");
      }
      Optional<String> unreachable =
          Mirrors.instanceFields(owner).stream()
              .filter(field -> !canFill(reading, field))
              .map(Lineage::nameOf)
              .min(Comparator.naturalOrder());
      if (unreachable.isPresent()) {
        return Optional.of("generated code cannot assign " + unreachable.get());
      }
    }
    return reading.canConstruct(plain.get(), false)
        ? Optional.empty()
        : Optional.of(name + " has no no-argument constructor that generated code can call");
  }

  private static boolean canFill(Reading reading, VariableElement field) {
    return Properties.isAssignable(reading, field)
        || (Properties.route(reading, field).isPresent() && isHeldInline(field.asType()));
  }

  /** Whether a field of an inline class must be inline too, or entities would share its object. */
  static boolean isHeldInline(TypeMirror type) {
    return FieldReader.storage(type) == FieldModel.Storage.OBJECT
        && Mirrors.declared(type).filter(Lineage::isValueClass).isEmpty();
  }
}

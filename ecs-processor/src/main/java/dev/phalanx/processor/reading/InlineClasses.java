package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.Name;
import java.util.Comparator;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The rules for {@code @Inline}. */
final class InlineClasses {
  private static final String OWN_TYPE = "Use a record or a plain class of your own";

  private record Flaw(String reason, String fix) {}

  private InlineClasses() {}

  /**
   * Why a class cannot be stored field by field, if it cannot.
   *
   * @param isInside whether the field is itself in an inline class, and so has no annotation
   */
  static Optional<Fault> obstacle(
      Reading reading, TypeMirror type, String shown, boolean isInside) {
    String name = TypeNames.erasedName(type).replaceFirst(".*\\.", "");
    if (!isInside && (!isHeldInline(type) || ContentsReader.isCollection(type))) {
      return Optional.of(
          Fault.of(
              Code.BAD_INLINE,
              "%s cannot be stored inline, because its type, %s, is not a plain mutable class. Remove @Inline: that type does not need it.",
              shown,
              name));
    }
    return flaw(reading, type, name).map(flaw -> fault(shown, isInside, flaw));
  }

  /** The error for a field of a class that is already being taken apart. */
  static Fault endless(String shown, Name type) {
    return fault(
        shown,
        /* isInside= */ false,
        new Flaw(
            type.display() + " would contain itself", "Refer to an entity with an @EntityId long"));
  }

  private static Fault fault(String shown, boolean isInside, Flaw flaw) {
    return Fault.of(
        Code.BAD_INLINE,
        "%s %s, because %s. %s, or remove @Inline and give the builder a codec.",
        shown,
        isInside
            ? "is part of an @Inline field but cannot be stored inline"
            : "cannot be stored inline",
        flaw.reason(),
        flaw.fix());
  }

  private static Optional<Flaw> flaw(Reading reading, TypeMirror type, String name) {
    // An Object has no fields, so all that the value held would be lost.
    Optional<TypeElement> plain =
        Mirrors.declared(type)
            .filter(found -> found.getKind() == ElementKind.CLASS && !Records.isConstant(found))
            .filter(found -> !found.getQualifiedName().contentEquals("java.lang.Object"));
    if (plain.isEmpty()) {
      return Optional.of(
          new Flaw("its type, " + name + ", is not a plain mutable class", OWN_TYPE));
    }
    for (TypeElement owner : Mirrors.withSuperclasses(plain.get())) {
      // The compiler may not be shown the private fields of the JDK's classes.
      if (owner.getQualifiedName().toString().matches("java\\.(?!lang\\.Object$).*")) {
        return Optional.of(
            new Flaw("the state of " + owner.getSimpleName() + " is hidden in the JDK", OWN_TYPE));
      }
      Optional<VariableElement> unreachable =
          Mirrors.instanceFields(owner).stream()
              .filter(field -> !canFill(reading, field))
              .min(Comparator.comparing(Lineage::nameOf));
      if (unreachable.isPresent()) {
        return Optional.of(
            new Flaw(
                "generated code cannot assign " + Lineage.nameOf(unreachable.get()),
                toAssign(reading, unreachable.get(), owner)));
      }
    }
    if (((DeclaredType) type)
        .getTypeArguments().stream().anyMatch(given -> given.getKind() == TypeKind.WILDCARD)) {
      return Optional.of(
          new Flaw("no " + name + " can be made with a wildcard", "Name its type arguments"));
    }
    if (Mirrors.is(plain.get(), Modifier.ABSTRACT)) {
      return Optional.of(new Flaw(name + " is abstract", "Declare the field as a concrete class"));
    }
    if (Mirrors.isInner(plain.get())) {
      return Optional.of(new Flaw(name + " is an inner class", "Make it static"));
    }
    return reading.canConstruct(plain.get(), false)
        ? Optional.empty()
        : Optional.of(
            new Flaw(
                name + " has no no-argument constructor that generated code can call",
                "Give it a public one that throws no checked exception"));
  }

  private static String toAssign(Reading reading, VariableElement field, TypeElement owner) {
    if (Properties.isKotlin(field)) {
      return "Make it a public var with no custom accessor";
    }
    if (reading.canReach(field, owner)) {
      return "Remove 'final'";
    }
    boolean isNear = Mirrors.name(owner).packageName().equals(reading.name.packageName());
    return isNear ? "Make it package-private or public" : "Make it public";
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

package dev.phalanx.processor.reading;

import dev.phalanx.processor.model.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** The fields of a processor or subsystem, inherited ones too, and what their types allow. */
final class Lineage {
  private static final Set<String> VALUE_CLASSES =
      Stream.of(
              String.class,
              Boolean.class,
              Byte.class,
              Short.class,
              Character.class,
              Integer.class,
              Long.class,
              Float.class,
              Double.class)
          .map(Class::getName)
          .collect(Collectors.toSet());

  /** The class and then its superclasses, short of the JDK's. */
  final List<TypeElement> classes = new ArrayList<>();

  /** A superclass from the JDK, whose private fields {@code --release} hides from the compiler. */
  final Optional<Name> opaqueParent;

  private final Reading reading;

  Lineage(Reading reading) {
    this.reading = reading;
    Optional<Name> opaque = Optional.empty();
    for (TypeElement type : Mirrors.withSuperclasses(reading.type)) {
      Name name = Mirrors.name(type);
      if (name.qualified().matches("javax?\\..*")) {
        opaque =
            Optional.of(name)
                .filter(parent -> !parent.qualified().matches("java\\.lang\\.(Object|Record)"));
        break;
      }
      classes.add(type);
      reading.resolves(type.getSuperclass());
    }
    opaqueParent = opaque;
  }

  /** Whether it is {@code String} or a primitive's box. */
  static boolean isValueClass(TypeElement type) {
    return VALUE_CLASSES.contains(type.getQualifiedName().toString());
  }

  /** Whether every instance is of some other class, whose fields the compiler cannot see. */
  boolean isAbstract() {
    return reading.type.getKind().isInterface() || Mirrors.is(reading.type, Modifier.ABSTRACT);
  }

  /** Returns a field's name as in {@code Stats.total}. */
  static String nameOf(VariableElement field) {
    return Mirrors.name((TypeElement) Mirrors.enclosing(field)).display()
        + "."
        + field.getSimpleName();
  }

  /** Returns a field's type without packages or type arguments, for messages. */
  String typeNameOf(VariableElement field) {
    return TypeNames.erasedName(typeOf(field)).replaceFirst(".*\\.", "");
  }

  TypeMirror typeOf(VariableElement field) {
    return FieldReader.typeIn(reading, (DeclaredType) reading.type.asType(), field);
  }

  /** Whether a field is final, and holds a value that cannot change or whose class is excused. */
  boolean isFixed(VariableElement field, Predicate<TypeElement> isExcused) {
    // The class of an inherited field need not be on the class path.
    return Mirrors.is(field, Modifier.FINAL)
        && (!reading.type.equals(field.getEnclosingElement()) || reading.resolves(field.asType()))
        && isFixed(typeOf(field), isExcused, new ArrayList<>());
  }

  private boolean isFixed(
      TypeMirror type, Predicate<TypeElement> isExcused, List<TypeMirror> openRecords) {
    Optional<TypeElement> declared = Mirrors.declared(type);
    if (declared.isEmpty()) {
      return type.getKind().isPrimitive();
    }
    TypeElement element = declared.get();
    if (element.getKind() == ElementKind.ENUM
        || isValueClass(element)
        || isExcused.test(element)
        || openRecords.stream().anyMatch(open -> reading.types.isSameType(open, type))) {
      return true;
    }
    List<TypeMirror> around = Stream.concat(openRecords.stream(), Stream.of(type)).toList();
    return Records.isConstant(element)
        && around.size() <= FieldReader.MAX_NESTING
        && Mirrors.instanceFields(element).stream()
            .allMatch(
                part ->
                    isFixed(
                        FieldReader.typeIn(reading, (DeclaredType) type, part), isExcused, around));
  }
}

package dev.phalanx.processor.reading;

import dev.phalanx.processor.model.FieldModel.Route;
import dev.phalanx.processor.model.Words;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Sees a field as its author does: as a field, a record's component, or a Kotlin property. */
final class Properties {
  private Properties() {}

  /** How generated code gets at a field, if it can read it. */
  static Optional<Route> route(Reading reading, VariableElement field) {
    TypeElement owner = owner(field);
    return owner.getKind() == ElementKind.RECORD
        ? Optional.of(new Route(field.getSimpleName() + "()", Optional.empty()))
        : reading.canReach(field, owner) ? Optional.of(direct(field)) : accessors(field);
  }

  /** Whether generated code can both read and assign a field. */
  static boolean isAssignable(Reading reading, VariableElement field) {
    return !Mirrors.is(field, Modifier.FINAL)
        && route(reading, field)
            .filter(route -> route.setter().isPresent() || route.equals(direct(field)))
            .isPresent();
  }

  /** The public accessors of a Kotlin property, if they do nothing but get and set its field. */
  static Optional<Route> accessors(VariableElement field) {
    TypeElement owner = owner(field);
    String name = field.getSimpleName().toString();
    if (KotlinClass.of(owner).filter(type -> type.plainProperties().contains(name)).isEmpty()) {
      return Optional.empty();
    }
    // Kotlin gives isOn the accessors isOn() and setOn(), and capitalizes only ASCII letters.
    boolean isQuestion = name.matches("is[^a-z].*");
    String stem =
        isQuestion ? name.substring(2) : name.matches("[a-z].*") ? Words.capitalize(name) : name;
    boolean isRecord =
        Mirrors.find(owner.getAnnotationMirrors(), "kotlin.jvm.JvmRecord").isPresent();
    return method(owner, isQuestion || isRecord ? name : "get" + stem, 0)
        .map(getter -> new Route(getter + "()", method(owner, "set" + stem, 1)));
  }

  static boolean isKotlin(VariableElement field) {
    return KotlinClass.of(owner(field)).isPresent();
  }

  /** Whether it is a Kotlin property whose type ends in a question mark. */
  static boolean isNullable(VariableElement field) {
    return Mirrors.find(field.getAnnotationMirrors(), "org.jetbrains.annotations.Nullable")
            .isPresent()
        && isKotlin(field);
  }

  /**
   * The element that has a field's {@code @EntityId}. Some versions of Kotlin put it only on the
   * parameter that declares a property.
   */
  static Optional<VariableElement> entityMark(VariableElement field) {
    if (Mirrors.has(field, "EntityId")) {
      return Optional.of(field);
    }
    List<String> parameters =
        KotlinClass.of(owner(field)).map(KotlinClass::parameterNames).orElse(List.of());
    int index = parameters.indexOf(field.getSimpleName().toString());
    return index < 0
        ? Optional.empty()
        : ElementFilter.constructorsIn(owner(field).getEnclosedElements()).stream()
            .map(ExecutableElement::getParameters)
            .filter(all -> all.size() == parameters.size())
            .<VariableElement>map(all -> all.get(index))
            .filter(parameter -> Mirrors.has(parameter, "EntityId"))
            .findFirst();
  }

  /** Whether it holds a companion object, whose own properties are static fields beside it. */
  static boolean isCompanion(VariableElement field) {
    return Mirrors.is(field, Modifier.STATIC)
        && Mirrors.declared(field.asType())
            .filter(type -> type.getSimpleName().equals(field.getSimpleName()))
            .flatMap(KotlinClass::of)
            .filter(KotlinClass::isObject)
            .isPresent();
  }

  private static Route direct(VariableElement field) {
    return new Route(field.getSimpleName().toString(), Optional.empty());
  }

  /** The name of an internal one ends in a dollar sign and its module. */
  private static Optional<String> method(TypeElement owner, String name, int parameters) {
    return ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
        .filter(method -> method.getParameters().size() == parameters)
        .filter(
            method -> Mirrors.is(method, Modifier.PUBLIC) && !Mirrors.is(method, Modifier.STATIC))
        .map(method -> method.getSimpleName().toString())
        .filter(found -> found.equals(name) || found.startsWith(name + "$"))
        .findFirst();
  }

  private static TypeElement owner(VariableElement field) {
    return (TypeElement) Mirrors.enclosing(field);
  }
}

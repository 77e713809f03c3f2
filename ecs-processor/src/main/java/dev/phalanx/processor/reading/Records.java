package dev.phalanx.processor.reading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Records and Kotlin's data classes: the types whose constructor takes all that they hold. */
final class Records {
  private Records() {}

  static boolean isDataClass(TypeElement type) {
    return KotlinClass.of(type).filter(kotlin -> kotlin.isData() && !kotlin.isObject()).isPresent();
  }

  /** Whether it is a record, or a data class with no {@code var}. */
  static boolean isConstant(TypeElement type) {
    return type.getKind() == ElementKind.RECORD
        || (isDataClass(type)
            && allFields(type).stream().allMatch(field -> Mirrors.is(field, Modifier.FINAL)));
  }

  /** Whether it is {@link #isConstant constant}, and can be taken apart and put together again. */
  static boolean canFlatten(TypeElement type) {
    return isConstant(type) && obstacle(type).isEmpty();
  }

  /** Returns the fields in the constructor's order, because ecj sorts those of a class file. */
  static List<VariableElement> components(TypeElement type) {
    List<String> order =
        type.getKind() == ElementKind.RECORD
            ? type.getRecordComponents().stream()
                .map(component -> component.getSimpleName().toString())
                .toList()
            : KotlinClass.of(type).orElseThrow().parameterNames();
    List<VariableElement> fields = new ArrayList<>(Mirrors.instanceFields(type));
    fields.sort(Comparator.comparingInt(field -> order.indexOf(field.getSimpleName().toString())));
    return fields;
  }

  /** Why generated code cannot rebuild a data class from its properties, and the fix. */
  static Optional<String> obstacle(TypeElement type) {
    if (!isDataClass(type)) {
      return Optional.empty();
    }
    List<String> parameters = KotlinClass.of(type).orElseThrow().parameterNames();
    List<String> unread = new ArrayList<>(parameters);
    for (VariableElement field : allFields(type)) {
      String name = field.getSimpleName().toString();
      if (!parameters.contains(name) || !type.equals(field.getEnclosingElement())) {
        return Optional.of(
            name
                + " is not in its primary constructor. Move it there, or make it a getter with no field");
      }
      if (type.getKind() == ElementKind.RECORD
          || Mirrors.is(field, Modifier.PUBLIC)
          || Properties.accessors(field).isPresent()) {
        unread.remove(name);
      }
    }
    if (!unread.isEmpty()) {
      return Optional.of(
          "Java cannot read "
              + unread.get(0)
              + ". Make it public, of a type that is no value class or unsigned, and give it a name that is no Java keyword");
    }
    List<String> types =
        components(type).stream().map(field -> TypeNames.erasedName(field.asType())).toList();
    boolean canCall =
        ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
            .filter(constructor -> Mirrors.is(constructor, Modifier.PUBLIC))
            .anyMatch(
                constructor ->
                    constructor.getParameters().stream()
                        .map(p -> TypeNames.erasedName(p.asType()))
                        .toList()
                        .equals(types));
    return canCall
        ? Optional.empty()
        : Optional.of("Java cannot call its primary constructor. Make that public");
  }

  private static List<VariableElement> allFields(TypeElement type) {
    return Mirrors.withSuperclasses(type).stream()
        .flatMap(owner -> Mirrors.instanceFields(owner).stream())
        .toList();
  }
}

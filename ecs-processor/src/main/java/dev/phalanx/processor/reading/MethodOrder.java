package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.SourceOrder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * The source order of a type's annotated methods. Eclipse's compiler sorts those of a class file by
 * name, so the order is written down when a type that can be extended is compiled.
 */
public final class MethodOrder {
  private MethodOrder() {}

  /** What to write down for a type that is no processor, but passes methods on to processors. */
  public static Optional<SourceOrder> ofBase(TypeElement type) {
    return StrayMethods.isBase(type) ? of(type) : Optional.empty();
  }

  /** What to write down for a type that is being compiled, if any subclass could need it. */
  static Optional<SourceOrder> of(TypeElement type) {
    List<ExecutableElement> methods = MethodReader.annotatedIn(type);
    boolean isFinal = type.getKind() == ElementKind.RECORD || Mirrors.is(type, Modifier.FINAL);
    return isFinal || methods.size() < 2 || isSortedByName(type)
        ? Optional.empty()
        : Optional.of(new SourceOrder(keys(methods)));
  }

  /** Returns the annotated methods that a processor or one of its supertypes declares. */
  static List<ExecutableElement> read(Reading reading, TypeElement owner) {
    List<ExecutableElement> methods = MethodReader.annotatedIn(owner);
    if (methods.size() < 2 || owner.equals(reading.type) || !isSortedByName(owner)) {
      return methods;
    }
    List<String> keys = keys(methods);
    List<String> order = written(reading, Mirrors.name(owner));
    if (!order.containsAll(keys) || order.stream().distinct().count() != keys.size()) {
      reading
          .at(reading.type)
          .report(
              Code.NO_DESCRIPTOR,
              "%s inherits methods from %s, whose order this compiler cannot tell from a class file. Compile %2$s with ecs-processor on the processor path, and give overloads names of their own.",
              reading.name,
              Mirrors.name(owner));
    }
    return methods.stream()
        .sorted(Comparator.comparingInt(method -> order.indexOf(keys.get(methods.indexOf(method)))))
        .toList();
  }

  private static List<String> written(Reading reading, Name owner) {
    return reading.find(owner.summary()).stream()
        .flatMap(summary -> ElementFilter.fieldsIn(summary.getEnclosedElements()).stream())
        .filter(field -> field.getSimpleName().contentEquals(SourceOrder.CONSTANT))
        .flatMap(
            field -> SourceOrder.parse(String.valueOf(field.getConstantValue())).methods().stream())
        .toList();
  }

  /** Names, and simple names of types for overloads: the types may be yet to be generated. */
  private static List<String> keys(List<ExecutableElement> methods) {
    List<String> names = methods.stream().map(method -> method.getSimpleName().toString()).toList();
    return methods.stream()
        .map(
            method -> {
              String name = method.getSimpleName().toString();
              return names.indexOf(name) == names.lastIndexOf(name)
                  ? name
                  : method.getParameters().stream()
                      .map(p -> TypeNames.erasedName(p.asType()).replaceFirst(".*[.$]", ""))
                      .collect(Collectors.joining(",", name + "(", ")"));
            })
        .toList();
  }

  /** Java 17 has no standard way to ask where an element comes from. */
  private static boolean isSortedByName(TypeElement type) {
    if (!type.getClass().getName().startsWith("org.eclipse.")) {
      return false;
    }
    try {
      return !String.valueOf(type.getClass().getMethod("getFileName").invoke(type))
          .endsWith(".java");
    } catch (ReflectiveOperationException unknown) {
      return true;
    }
  }
}

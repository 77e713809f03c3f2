package dev.phalanx.processor.reading;

import static java.util.Objects.requireNonNull;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Small questions about elements. */
public final class Mirrors {
  static final String ANNOTATIONS = "dev.phalanx.annotations.";

  /** The annotations that make a type a declaration. */
  private static final List<String> ROLES =
      List.of(
          "Fragment",
          "Tag",
          "SharedFragment",
          "ChunkFragment",
          "Signal",
          "Subsystem",
          "Group",
          "Processor",
          "Query",
          "Schema");

  private Mirrors() {}

  public static Name name(TypeElement type) {
    Deque<String> simpleNames = new ArrayDeque<>();
    Element element = type;
    for (; !(element instanceof PackageElement); element = enclosing(element)) {
      simpleNames.addFirst(element.getSimpleName().toString());
    }
    return new Name(
        ((PackageElement) element).getQualifiedName().toString(), List.copyOf(simpleNames));
  }

  /** What a type's annotation makes it, if it is a declaration. */
  public static Optional<Role> role(TypeElement type) {
    return roleAnnotations(type).stream().findFirst().map(annotation -> role(type, annotation));
  }

  private static Role role(TypeElement type, String annotation) {
    return switch (annotation) {
      case "Tag" -> isSparse(type) ? Role.SPARSE_TAG : Role.TAG;
      case "SharedFragment" ->
          Records.isConstant(type) ? Role.CONSTANT_SHARED : Role.MUTABLE_SHARED;
      case "ChunkFragment" -> Role.CHUNK;
      default -> Role.valueOf(annotation.toUpperCase(Locale.ROOT));
    };
  }

  private static boolean isSparse(TypeElement tag) {
    return values(tag, ANNOTATIONS + "Tag", "sparse").contains(true);
  }

  /** The simple names of the annotations that make it a declaration, in a fixed order. */
  static List<String> roleAnnotations(TypeElement type) {
    return type.getAnnotationMirrors().stream()
        .map(Mirrors::qualifiedName)
        .filter(name -> name.startsWith(ANNOTATIONS))
        .map(name -> name.substring(ANNOTATIONS.length()))
        .filter(ROLES::contains)
        .sorted(Comparator.comparingInt(ROLES::indexOf))
        .toList();
  }

  /** Whether this processor wrote a type. */
  public static boolean isGenerated(Element type) {
    return find(type.getAnnotationMirrors(), "dev.phalanx.spi.Generated").isPresent();
  }

  /** Whether {@code @SuppressWarnings} on an element or around it names a code. */
  public static boolean suppresses(Element element, Code code) {
    for (Element at = element; !(at instanceof PackageElement); at = enclosing(at)) {
      if (values(at, "java.lang.SuppressWarnings", "value").contains(code.id())) {
        return true;
      }
    }
    return false;
  }

  /** Whether an element has the Phalanx annotation with a simple name. */
  static boolean has(Element element, String annotation) {
    return find(element.getAnnotationMirrors(), ANNOTATIONS + annotation).isPresent();
  }

  static Optional<AnnotationMirror> find(
      List<? extends AnnotationMirror> mirrors, String qualifiedName) {
    for (AnnotationMirror mirror : mirrors) {
      if (qualifiedName(mirror).equals(qualifiedName)) {
        return Optional.of(mirror);
      }
    }
    return Optional.empty();
  }

  /** What is written for one element of an annotation, as a list even if it is one value. */
  static Optional<List<Object>> written(AnnotationMirror mirror, String key) {
    for (Map.Entry<? extends ExecutableElement, ? extends AnnotationValue> entry :
        mirror.getElementValues().entrySet()) {
      if (entry.getKey().getSimpleName().contentEquals(key)) {
        Object value = entry.getValue().getValue();
        return Optional.of(
            value instanceof List<?> list
                ? list.stream().map(item -> ((AnnotationValue) item).getValue()).toList()
                : Collections.singletonList(value));
      }
    }
    return Optional.empty();
  }

  static List<Object> values(Element element, String qualifiedAnnotation, String key) {
    return find(element.getAnnotationMirrors(), qualifiedAnnotation)
        .flatMap(mirror -> written(mirror, key))
        .orElse(List.of());
  }

  /** The class or interface that a type names, if it does and the compiler has found it. */
  static Optional<TypeElement> declared(Object type) {
    return type instanceof DeclaredType declared && declared.getKind() == TypeKind.DECLARED
        ? Optional.of((TypeElement) declared.asElement())
        : Optional.empty();
  }

  /** The classes that a type names, type arguments and array components included. */
  static Stream<TypeElement> classesIn(TypeMirror type) {
    return TypeNames.parts(type).flatMap(part -> declared(part).stream());
  }

  /** Whether a type and the types around it all pass a test. */
  static boolean allEnclosing(TypeElement type, Predicate<TypeElement> test) {
    return test.test(type)
        && (!(type.getEnclosingElement() instanceof TypeElement outer)
            || allEnclosing(outer, test));
  }

  static boolean is(Element element, Modifier modifier) {
    return element.getModifiers().contains(modifier);
  }

  /** Whether it is a class that needs an instance of the class around it. */
  static boolean isInner(TypeElement type) {
    return type.getKind() == ElementKind.CLASS
        && enclosing(type).getKind().isClass()
        && !is(type, Modifier.STATIC);
  }

  static List<VariableElement> instanceFields(TypeElement type) {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(field -> !is(field, Modifier.STATIC))
        .toList();
  }

  static Element enclosing(Element element) {
    return requireNonNull(element.getEnclosingElement());
  }

  private static String qualifiedName(AnnotationMirror mirror) {
    return ((TypeElement) mirror.getAnnotationType().asElement()).getQualifiedName().toString();
  }

  /** Returns a type and then its superclasses, nearest first. */
  static List<TypeElement> withSuperclasses(TypeElement type) {
    return Stream.iterate(
            Optional.of(type),
            Optional::isPresent,
            current -> declared(current.orElseThrow().getSuperclass()))
        .map(Optional::orElseThrow)
        .toList();
  }

  /**
   * Returns a type's supertypes and then the type. Each comes after its superclass, and then after
   * its interfaces in the order that it lists them.
   */
  static List<TypeElement> ancestry(TypeElement type) {
    List<TypeElement> found = new ArrayList<>();
    addAncestry(type, new HashSet<>(), found);
    return found;
  }

  private static void addAncestry(
      TypeElement type, Set<TypeElement> seen, List<TypeElement> found) {
    if (seen.add(type) && !type.getQualifiedName().contentEquals("java.lang.Object")) {
      Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
          .flatMap(parent -> declared(parent).stream())
          .forEach(parent -> addAncestry(parent, seen, found));
      found.add(type);
    }
  }
}

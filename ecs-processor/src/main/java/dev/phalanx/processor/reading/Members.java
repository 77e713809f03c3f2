package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.diagnostics.Site;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * The methods of a declaration and its supertypes, sorted by which override which. {@code
 * Elements.getAllMembers} would not do: it drops what is overridden or out of reach, and with it
 * the annotations.
 */
final class Members {
  /** The supertypes and then the declaration, each after all of its own. */
  final List<TypeElement> ancestry;

  private final Reading reading;
  private final TypeElement subject;
  private final Map<String, List<ExecutableElement>> byName = new LinkedHashMap<>();

  /** One method: its declarations, each after those that it overrides. */
  record Member(List<ExecutableElement> declarations) {
    /** The declaration that a call reaches, unless the method is abstract. */
    ExecutableElement called() {
      List<ExecutableElement> nearest = nearest(declarations);
      return nearest.stream()
          .filter(method -> owner(method).getKind().isClass())
          .findFirst()
          .orElse(nearest.get(0));
    }
  }

  Members(Reading reading) {
    this(reading, reading.type);
  }

  /** Takes the methods of another type that is not generic. */
  Members(Reading reading, TypeElement subject) {
    this.reading = reading;
    this.subject = subject;
    ancestry = Mirrors.ancestry(subject);
    for (TypeElement type : ancestry) {
      reading.resolves(type.getSuperclass());
      type.getInterfaces().forEach(reading::resolves);
      for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
        byName
            .computeIfAbsent(method.getSimpleName().toString(), name -> new ArrayList<>())
            .add(method);
      }
    }
  }

  Set<String> names() {
    return byName.keySet();
  }

  /** Returns the overloads of a name, even those that are private to a supertype. */
  List<Member> named(CharSequence name) {
    List<List<ExecutableElement>> groups = new ArrayList<>();
    for (ExecutableElement method : byName.getOrDefault(name.toString(), List.of())) {
      groups.stream()
          .filter(group -> group.stream().anyMatch(earlier -> overrides(method, earlier)))
          .findFirst()
          .ifPresentOrElse(
              group -> group.add(method), () -> groups.add(new ArrayList<>(List.of(method))));
    }
    return groups.stream().map(Member::new).toList();
  }

  /** Returns the method that a declaration belongs to. */
  Member of(ExecutableElement declaration) {
    return named(declaration.getSimpleName()).stream()
        .filter(member -> member.declarations().contains(declaration))
        .findFirst()
        .orElseThrow();
  }

  /** Returns those declarations of one method that no other among them overrides. */
  static List<ExecutableElement> nearest(List<ExecutableElement> declarations) {
    return declarations.stream()
        .filter(
            method ->
                declarations.stream()
                    .map(Members::owner)
                    .filter(other -> !other.equals(owner(method)))
                    .noneMatch(other -> Mirrors.ancestry(other).contains(owner(method))))
        .toList();
  }

  /** Returns a method's types, with the type arguments that the declaration gives its owner. */
  ExecutableType typeOf(ExecutableElement method) {
    return (ExecutableType)
        (Mirrors.allEnclosing(owner(method), type -> type.getTypeParameters().isEmpty())
            ? method.asType()
            : reading.types.asMemberOf(supertype(owner(method)), method));
  }

  /** Eclipse's compiler loses type arguments on the way up through interfaces, unless it is led. */
  private DeclaredType supertype(TypeElement owner) {
    DeclaredType type = (DeclaredType) subject.asType();
    while (!type.asElement().equals(owner)) {
      Optional<? extends TypeMirror> next =
          reading.types.directSupertypes(type).stream()
              .filter(
                  parent ->
                      Mirrors.declared(parent)
                          .filter(found -> Mirrors.ancestry(found).contains(owner))
                          .isPresent())
              .findFirst();
      if (next.isEmpty()) {
        break;
      }
      type = (DeclaredType) next.get();
    }
    return type;
  }

  boolean isOwn(ExecutableElement method) {
    return owner(method).equals(reading.type);
  }

  /** Whether code in the declaration's package can call a method on an instance of it. */
  boolean canCall(ExecutableElement method) {
    if (!reading.canReach(method, owner(method))) {
      return false;
    }
    // A package-private method is lost in a subclass in another package.
    return isInheritedEverywhere(method)
        || Mirrors.withSuperclasses(reading.type).stream()
            .takeWhile(type -> !type.equals(owner(method)))
            .allMatch(type -> reading.canReach(method, type));
  }

  /** Where to report a method. An inherited one may be in a jar, with no line to point at. */
  Site at(ExecutableElement method) {
    if (isOwn(method)) {
      return reading.at(method);
    }
    return fault ->
        reading
            .at(reading.type)
            .report(
                Fault.of(
                    fault.code(),
                    "%s inherits %s() from %s. %s",
                    reading.name,
                    method.getSimpleName(),
                    Mirrors.name(owner(method)),
                    fault.message()));
  }

  Site at(ExecutableElement method, int parameter) {
    return isOwn(method) ? reading.at(method.getParameters().get(parameter)) : at(method);
  }

  static TypeElement owner(ExecutableElement method) {
    return (TypeElement) Mirrors.enclosing(method);
  }

  private boolean overrides(ExecutableElement later, ExecutableElement earlier) {
    boolean isSeen =
        isInheritedEverywhere(earlier)
            || (!Mirrors.is(earlier, Modifier.PRIVATE)
                && Mirrors.name(owner(earlier))
                    .packageName()
                    .equals(Mirrors.name(owner(later)).packageName()));
    return isSeen
        && !owner(later).equals(owner(earlier))
        && !Mirrors.is(earlier, Modifier.STATIC)
        && !Mirrors.is(later, Modifier.STATIC)
        && !Mirrors.is(later, Modifier.PRIVATE)
        && erasedParameters(later).equals(erasedParameters(earlier));
  }

  private static boolean isInheritedEverywhere(ExecutableElement method) {
    return Mirrors.is(method, Modifier.PUBLIC) || Mirrors.is(method, Modifier.PROTECTED);
  }

  private List<String> erasedParameters(ExecutableElement method) {
    return typeOf(method).getParameterTypes().stream().map(TypeNames::erasedName).toList();
  }
}

package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Summary;
import dev.phalanx.processor.model.Uses;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/**
 * One attempt to read one declaration. Readers carry on after a fault, leave the faulty member out,
 * and note here what went wrong.
 */
final class Reading {
  final Types types;
  final TypeElement type;
  final Name name;

  private final Catalog catalog;
  private final Map<Element, Fault> faults = new LinkedHashMap<>();
  private final SortedMap<Name, Summary> used = new TreeMap<>();
  private boolean unresolved;
  private int setbacks;

  Reading(Types types, Catalog catalog, TypeElement type) {
    this.types = types;
    this.catalog = catalog;
    this.type = type;
    this.name = Mirrors.name(type);
  }

  /** Keeps only an element's first fault, since the rest tend to follow from it. */
  Site at(Element element) {
    return fault -> {
      faults.putIfAbsent(element, fault);
      if (!fault.code().isWarning()) {
        setbacks++;
      }
    };
  }

  /** Notes that something does not exist yet. It may in a later round. */
  void postpone() {
    unresolved = true;
    setbacks++;
  }

  /** A count that goes up whenever something cannot be read. */
  int setbacks() {
    return setbacks;
  }

  Outcome outcome(Declaration declaration) {
    return new Outcome(declaration, faults, unresolved, setbacks == 0);
  }

  Uses uses() {
    return new Uses(used);
  }

  /**
   * Whether a declaration of this compilation is unread or broken, which is no fault of this one.
   */
  boolean isHeldUpBy(Name other) {
    if (catalog.isWaiting(other)) {
      postpone();
      return true;
    }
    if (catalog.isBroken(other)) {
      setbacks++;
      return true;
    }
    return false;
  }

  Optional<TypeElement> find(Name other) {
    return catalog.type(other);
  }

  Optional<Summary> peek(Name other) {
    return catalog.summary(other);
  }

  /**
   * The declaration that a name may mean, as it stands before the suffix of a type that was not
   * found.
   */
  Optional<Summary> guess(String stem) {
    int dot = stem.lastIndexOf('.');
    String simpleName = stem.substring(dot + 1);
    if (simpleName.isEmpty()) {
      return Optional.empty();
    }
    Name near = Name.of(dot < 0 ? name.packageName() : stem.substring(0, dot), simpleName);
    // Compilers do not say which import an unknown name came from.
    return catalog.isWaiting(near)
        ? Optional.empty()
        : catalog.summary(near).or(() -> catalog.onlyNamesake(near));
  }

  /** Records a mention of a data type, subsystem or query, and of all that a query mentions. */
  Optional<Summary> use(Name other, Site where) {
    if (isHeldUpBy(other)) {
      return Optional.empty();
    }
    Optional<Summary> summary = catalog.summary(other);
    if (summary.isEmpty()) {
      where.report(Catalog.noDescriptor(other));
    } else if (used.put(summary.get().name(), summary.get()) == null) {
      summary.get().uses().keySet().forEach(inner -> use(inner, where));
    }
    return summary;
  }

  /** Whether the compiler has found every class in a type. Postpones if not. */
  boolean resolves(TypeMirror mirror) {
    boolean found = TypeNames.parts(mirror).noneMatch(part -> part.getKind() == TypeKind.ERROR);
    if (!found) {
      postpone();
    }
    return found;
  }

  /** Whether code generated in this declaration's package can name a type. */
  boolean canName(TypeElement other) {
    return Mirrors.allEnclosing(other, type -> canReach(type, type));
  }

  /** Reports a type that a supertype in another package can name, but such code cannot. */
  void checkNameable(TypeElement other, Site site) {
    if (!canName(other)) {
      site.report(
          Code.UNREACHABLE_TYPE,
          "%s is not public, so the code generated for %s cannot reach it. Make it public.",
          Mirrors.name(other),
          name);
    }
  }

  /** Whether such code can use a type, or a member of it, going by its own modifiers. */
  boolean canReach(Element member, TypeElement owner) {
    return Mirrors.is(member, Modifier.PUBLIC)
        || (!Mirrors.is(member, Modifier.PRIVATE)
            && Mirrors.name(owner).packageName().equals(name.packageName()));
  }

  /**
   * Whether such code can say {@code new}, where it may throw the given class or unchecked ones.
   */
  boolean canConstruct(TypeElement other, boolean mayThrowException) {
    if (!other.getKind().isClass()
        || Mirrors.is(other, Modifier.ABSTRACT)
        || Mirrors.isInner(other)) {
      return false;
    }
    return ElementFilter.constructorsIn(other.getEnclosedElements()).stream()
        .filter(
            constructor -> constructor.getParameters().isEmpty() && canReach(constructor, other))
        .anyMatch(
            constructor ->
                constructor.getThrownTypes().stream()
                    .allMatch(
                        thrown ->
                            isA(thrown, "java.lang.Error")
                                || isA(
                                    thrown,
                                    mayThrowException
                                        ? "java.lang.Exception"
                                        : "java.lang.RuntimeException")));
  }

  /** Whether a type is the named class or a subtype of it. */
  boolean isA(TypeMirror mirror, String qualifiedName) {
    Optional<TypeElement> element = resolves(mirror) ? Mirrors.declared(mirror) : Optional.empty();
    return element.isPresent()
        && (element.get().getQualifiedName().contentEquals(qualifiedName)
            || isA(element.get().getSuperclass(), qualifiedName)
            || element.get().getInterfaces().stream()
                .anyMatch(parent -> isA(parent, qualifiedName)));
  }

  /**
   * Reports a class that a nested class of the generated code hides, with no package to qualify it.
   */
  void checkNotHidden(Name other, Set<String> nestedNames, Site site) {
    String outermost = other.simpleNames().get(0);
    if (other.packageName().isEmpty() && nestedNames.contains(outermost)) {
      site.report(
          Code.HIDDEN_NAME,
          "The code generated for %s has a nested class %s, which hides yours in the default package. Move yours into a package, or rename it.",
          name,
          outermost);
    }
  }
}

package dev.phalanx.processor.reading;

import dev.phalanx.processor.model.Name;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** The classes that a declaration's generated code depends on, whether it names them or not. */
public final class Ingredients {
  private Ingredients() {}

  /** Whether any of them is in one of these top-level classes. */
  public static boolean areAmong(TypeElement declaration, Set<Name> classes) {
    Set<Name> held = new HashSet<>();
    gather(declaration, held, new HashSet<>(), false);
    Mirrors.values(declaration, Mirrors.ANNOTATIONS + "Fragment", "accessors").stream()
        .flatMap(literal -> Mirrors.declared(literal).stream())
        .flatMap(facet -> Mirrors.ancestry(facet).stream())
        .forEach(facet -> held.add(Mirrors.name(facet)));
    return held.stream().map(Name::outermost).anyMatch(classes::contains);
  }

  /**
   * Gathers a type's supertypes and its fields' classes, and the same of those that are taken
   * apart.
   */
  private static void gather(
      TypeElement type, Set<Name> held, Set<Visit> visits, boolean isInline) {
    if (!visits.add(new Visit(Mirrors.name(type), isInline))) {
      return;
    }
    Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
        .flatMap(Mirrors::classesIn)
        .forEach(
            parent -> {
              held.add(Mirrors.name(parent));
              gather(parent, held, visits, isInline);
            });
    for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
      boolean inlines = isInline || Mirrors.has(field, "Inline");
      for (TypeElement inner : Mirrors.classesIn(field.asType()).toList()) {
        held.add(Mirrors.name(inner));
        if (inlines || inner.getKind() == ElementKind.RECORD) {
          gather(inner, held, visits, inlines);
        }
      }
    }
  }

  /** A class may be held as a reference in one field, and taken apart in another. */
  private record Visit(Name type, boolean isInline) {}
}

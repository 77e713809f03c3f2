package dev.phalanx.processor.reading;

import dev.phalanx.annotations.OnGone;
import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.FieldModel.Indexing;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/**
 * Reads {@code @Indexed} and {@code onGone}. Reports them, and {@code @Inline}, where they would do
 * nothing.
 */
final class IndexMarks {
  private IndexMarks() {}

  static Indexing read(Reading reading, VariableElement field) {
    return new Indexing(
        Mirrors.has(field, "Indexed"),
        Properties.entityMark(field).map(mark -> onGone(reading, mark)).orElse(OnGone.KEEP));
  }

  /** Reads the element of the {@code @EntityId} on a field or parameter. */
  static OnGone onGone(Reading reading, Element marked) {
    return new Settings(reading, marked, "EntityId")
        .constants("onGone", OnGone.class, List.of()).stream().findFirst().orElse(OnGone.KEEP);
  }

  /** Checks the fields of a declaration that is no fragment, and the records among them. */
  static void checkNone(Reading reading) {
    for (VariableElement field : fields(reading.type).toList()) {
      Element anchor = reading.type.equals(field.getEnclosingElement()) ? field : reading.type;
      firstMark(reading, field, new HashSet<>())
          .ifPresent(
              mark ->
                  reading
                      .at(anchor)
                      .report(
                          Code.MISPLACED_ANNOTATION,
                          "%s would have no effect in %s, which is not a @Fragment. Remove it, or keep the field in a fragment.",
                          mark,
                          reading.name));
    }
  }

  /** Checks the class of a fragment's field that is kept as one reference. */
  static void checkNoneInside(Reading reading, TypeMirror type, String shown, Site site) {
    Mirrors.classesIn(type)
        .flatMap(held -> firstMarkIn(reading, held, new HashSet<>()).stream())
        .findFirst()
        .ifPresent(
            mark ->
                site.report(
                    Code.MISPLACED_ANNOTATION,
                    "%s would have no effect, because %s is stored as one reference. %s",
                    mark,
                    shown,
                    ContentsReader.isCollection(type)
                        ? "Remove it, or make each element an entity with a fragment of its own."
                        : "Move the field into the fragment, or into a record that is never null."));
  }

  private static Optional<String> firstMark(
      Reading reading, VariableElement field, Set<TypeElement> seen) {
    Indexing indexing = read(reading, field);
    boolean isInline = Mirrors.has(field, "Inline");
    if (indexing.equals(Indexing.NONE) && !isInline) {
      return Mirrors.declared(field.asType())
          .filter(Records::isConstant)
          .flatMap(record -> firstMarkIn(reading, record, seen));
    }
    return Optional.of(
        (isInline ? "@Inline on " : indexing.isIndexed() ? "@Indexed on " : "onGone on ")
            + Mirrors.name((TypeElement) Mirrors.enclosing(field)).display()
            + "."
            + field.getSimpleName());
  }

  private static Optional<String> firstMarkIn(
      Reading reading, TypeElement type, Set<TypeElement> seen) {
    return seen.add(type)
        ? fields(type).flatMap(field -> firstMark(reading, field, seen).stream()).findFirst()
        : Optional.empty();
  }

  /** Leaves out a fragment's fields: anyone may hold a copy of its value. */
  private static Stream<VariableElement> fields(TypeElement type) {
    return Mirrors.withSuperclasses(type).stream()
        .takeWhile(
            owner ->
                !Mirrors.has(owner, "Fragment")
                    && !owner.getQualifiedName().toString().startsWith("java."))
        .flatMap(owner -> Mirrors.instanceFields(owner).stream());
  }
}

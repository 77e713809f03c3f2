package dev.phalanx.processor.validation;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.FieldModel;
import dev.phalanx.processor.model.Name;
import java.util.Optional;

/** The rules for a fragment's {@code @Indexed} and {@code onGone}. */
public final class IndexRules {
  private IndexRules() {}

  /** Checks one of a fragment's own fields, and those inside it. */
  public static void check(Name fragment, boolean presentation, FieldModel outer, Site site) {
    for (FieldModel field : outer.flattened().toList()) {
      if (field.indexing().isIndexed()) {
        obstacle(field)
            .ifPresent(
                reason ->
                    site.report(
                        Code.UNINDEXABLE_FIELD,
                        "%s.%s cannot be @Indexed, because %s.",
                        fragment,
                        field.dotted(),
                        reason));
      }
      // Whether an entity has a presentation fragment is simulation state, sparse or not: any
      // filter can ask.
      OnGone onGone = field.indexing().onGone();
      if (field.contents().isPresent() && onGone == OnGone.DESTROY) {
        site.report(
            Code.MISPLACED_ANNOTATION,
            "onGone = DESTROY cannot go on the list %s.%s. Use CLEAR, which drops the dead entity from it.",
            fragment,
            field.dotted());
      } else if (field.contents().isPresent() && onGone != OnGone.KEEP && field.route().isFinal()) {
        site.report(
            Code.MISPLACED_ANNOTATION,
            "onGone would shorten the list %s.%s, but a final array keeps its length. Remove 'final'.",
            fragment,
            field.dotted());
      } else if (presentation
          && field.contents().isEmpty()
          && (onGone == OnGone.REMOVE || onGone == OnGone.DESTROY)) {
        site.report(
            Code.PRESENTATION_WRITE,
            "%s is presentation state, so onGone = %s on its field %s would let presentation change the simulation. Use CLEAR, or keep the link in a simulation fragment.",
            fragment,
            onGone,
            field.dotted());
      }
    }
  }

  /** Why a field's values make no keys, and the fix. */
  private static Optional<String> obstacle(FieldModel field) {
    TypeName type = field.erasure();
    if (type.equals(TypeName.FLOAT) || type.equals(TypeName.DOUBLE)) {
      return Optional.of(
          "a "
              + type
              + " is seldom exactly equal to another. Index an int or long that holds it rounded");
    }
    if (type.equals(TypeName.BOOLEAN)) {
      return Optional.of("it is a boolean. Use a @Tag, and filter by that");
    }
    return switch (field.storage()) {
      case RECORD ->
          Optional.of("it is a record. Put @Indexed on its components, or pack them into one long");
      case INLINE -> Optional.of("it is stored field by field. Index a number that stands for it");
      case OBJECT ->
          type.equals(ClassName.get(String.class))
              ? Optional.empty()
              : Optional.of(
                  "it is an object. Index a byte, short, char, int, long, enum or String that stands for it");
      case PRIMITIVE, ENTITY, ENUM -> Optional.empty();
    };
  }
}

package dev.phalanx.processor.ordering;

import dev.phalanx.processor.model.Name;
import java.util.Comparator;
import java.util.List;

/**
 * One thing that a user said about order.
 *
 * @param author the processor, group or schema that says it
 */
record Constraint(Name author, Form form, Name earlier, Name later) {
  static final Comparator<Constraint> BY_NAMES =
      Comparator.comparing(Constraint::form)
          .thenComparing(Constraint::earlier)
          .thenComparing(Constraint::later);

  enum Form {
    BEFORE,
    AFTER,
    ORDER
  }

  String statement(Labels labels) {
    return switch (form) {
      case BEFORE -> labels.of(author) + " says before = " + labels.literals(List.of(later));
      case AFTER -> labels.of(author) + " says after = " + labels.literals(List.of(earlier));
      case ORDER ->
          labels.of(author) + "'s order puts " + labels.of(earlier) + " before " + labels.of(later);
    };
  }

  /** How to take it back, to follow "remove". */
  String removal(Labels labels) {
    return switch (form) {
      case BEFORE -> "before = " + labels.literals(List.of(later)) + " from " + labels.of(author);
      case AFTER -> "after = " + labels.literals(List.of(earlier)) + " from " + labels.of(author);
      case ORDER ->
          "the step from %s to %s in %s's order"
              .formatted(labels.of(earlier), labels.of(later), labels.of(author));
    };
  }
}

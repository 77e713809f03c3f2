package dev.phalanx.processor.model;

import java.util.Collections;
import java.util.Set;

/**
 * What a method or query requires of archetypes. Sparse types prove nothing, so they are left out,
 * and with them an {@code any} group that holds one.
 */
public record RowFilter(Set<Name> all, Set<Name> any, Set<Name> none) {
  /** Whether no entity can match both filters. */
  public boolean isDisjointFrom(RowFilter other) {
    return rulesOut(other) || other.rulesOut(this);
  }

  private boolean rulesOut(RowFilter other) {
    return !Collections.disjoint(none, other.all)
        || (!other.any.isEmpty()
            && other.any.stream()
                .allMatch(type -> none.contains(type) || other.none.contains(type)));
  }
}

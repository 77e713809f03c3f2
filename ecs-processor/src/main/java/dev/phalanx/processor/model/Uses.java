package dev.phalanx.processor.model;

import static java.util.Objects.requireNonNull;

import java.util.SortedMap;

/** The data types, subsystems and named queries that a processor or query mentions, by name. */
public record Uses(SortedMap<Name, Summary> summaries) {
  public Summary get(Name name) {
    return requireNonNull(summaries.get(name), name::qualified);
  }

  public boolean isSparse(Name name) {
    return get(name).role() == Role.SPARSE_TAG || get(name).has(Summary.Topic.SPARSE);
  }

  public boolean isUnsafe(Name name) {
    Summary summary = summaries.get(name);
    return summary != null && summary.hazard().isPresent();
  }

  public boolean isPresentation(Name name) {
    Summary summary = summaries.get(name);
    return summary != null && summary.has(Summary.Topic.PRESENTATION);
  }
}

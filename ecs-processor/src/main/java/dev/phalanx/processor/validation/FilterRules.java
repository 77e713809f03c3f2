package dev.phalanx.processor.validation;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Fault;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.EntityFilter;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Parameter;
import dev.phalanx.processor.model.Summary;
import dev.phalanx.processor.model.Uses;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the filter and the accessors of a method or named query must agree on. */
public final class FilterRules {
  private FilterRules() {}

  /** The error for asking for a chunk's worth of a sparse fragment. */
  public static Fault noColumns(Name fragment, boolean writes) {
    return Fault.of(
        Code.SPARSE_CHUNK_FILTER,
        "%s is sparse, so its values lie outside the chunks and it has no columns. Take %s in a @ForEach, or reach it through %s.",
        fragment,
        fragment.generated(writes ? "Ref" : "View"),
        fragment.generated(writes ? "Lookup.Writable" : "Lookup"));
  }

  /** Checks that some entity can match. */
  public static void checkSatisfiable(EntityFilter filter, String owner, Site site) {
    for (Name type : filter.all()) {
      if (filter.none().contains(type)) {
        site.report(
            Code.MATCHES_NOTHING,
            "%s can match nothing: it requires %s and lists it in none. Drop one of the two.",
            owner,
            type);
      }
    }
    if (!filter.any().isEmpty() && filter.none().containsAll(filter.any())) {
      site.report(
          Code.MATCHES_NOTHING,
          "%s can match nothing: every type in any is also in none. Take one out of none.",
          owner);
    }
  }

  /**
   * Checks each parameter, or each of a query's getters, against the filter and those before it.
   */
  public static void checkAccessors(
      List<Parameter> parameters, List<Site> sites, EntityFilter filter, Uses uses, String owner) {
    // Such a list is how a filter takes both the disabled and the rest.
    boolean admitsDisabled =
        filter.any().stream().anyMatch(type -> uses.get(type).has(Summary.Topic.DISABLES));
    Set<Map.Entry<Parameter.Kind, Name>> taken = new HashSet<>();
    for (int i = 0; i < parameters.size(); i++) {
      Parameter parameter = parameters.get(i);
      if (!taken.add(Map.entry(parameter.kind(), parameter.target()))) {
        sites
            .get(i)
            .report(
                Code.TAKEN_TWICE,
                "%s takes %s twice. Keep one; whatever can write it can read it too.",
                owner,
                parameter.target());
      } else if (parameter.filters()
          && filter.any().contains(parameter.target())
          && !admitsDisabled) {
        sites
            .get(i)
            .report(
                Code.REQUIRED_IN_ANY,
                "%s lists %s in any, but this accessor requires it. Mark the accessor @IfPresent.",
                owner,
                parameter.target());
      }
    }
  }
}

package dev.phalanx.processor.validation;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Name;
import java.util.List;
import java.util.Set;

/** The rules for a query's {@code @Spatial}. */
public final class SpatialRules {
  private SpatialRules() {}

  /** Checks the annotation, given the fields of the position that could be axes. */
  public static void check(
      Name query, Declaration.Spatial spatial, List<String> floats, Site site) {
    List<String> axes = spatial.axes();
    if (!(spatial.cell() > 0 && Float.isFinite(spatial.cell()))) {
      site.report(
          Code.BAD_SPATIAL,
          "%s has a cell of %s. Give a finite size above zero, such as the radius that you search most.",
          query,
          spatial.cell());
    }
    if (axes.size() < 2 || axes.size() > 3 || Set.copyOf(axes).size() < axes.size()) {
      site.report(
          Code.BAD_SPATIAL, "%s has the axes %s. Name two or three different fields.", query, axes);
    }
    for (String axis : axes) {
      if (!floats.contains(axis)) {
        site.report(
            Code.BAD_SPATIAL,
            "%s has the axis '%s', but %s has no float field of that name. %s",
            query,
            axis,
            spatial.position(),
            floats.size() < 2
                ? "Keep the place in float fields."
                : "Choose axes from " + String.join(", ", floats) + ".");
      }
    }
  }

  /** Checks the name of one of the query's getters. */
  public static void checkGetter(Name query, String getter, Site site) {
    if (Declaration.Spatial.CURSOR_METHODS.contains(getter)) {
      site.report(
          Code.BAD_QUERY_METHOD,
          "%s() of query %s collides with that of its cursor, Near. Rename it.",
          getter,
          query);
    }
  }
}

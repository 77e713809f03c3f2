package dev.phalanx.processor.reading;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.model.Declaration;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Role;
import dev.phalanx.processor.validation.SpatialRules;
import java.util.List;
import java.util.Optional;

/** Reads a query's {@code @Spatial}. */
final class SpatialReader {
  private SpatialReader() {}

  /** Empty if the query has none, or if it cannot be read. */
  static Optional<Declaration.Spatial> read(Reading reading) {
    if (!Mirrors.has(reading.type, "Spatial")) {
      return Optional.empty();
    }
    int setbacks = reading.setbacks();
    Settings settings = new Settings(reading, reading.type, "Spatial");
    Optional<Name> position =
        settings.data("value", Role.FRAGMENT::equals, "a fragment").stream().findFirst();

    Optional<Float> cell = settings.number("cell");
    List<String> written = settings.strings("axes");
    List<String> axes =
        written.isEmpty() && !settings.isEmptyList("axes") ? List.of("x", "y") : written;
    if (reading.setbacks() > setbacks) {
      return Optional.empty();
    }
    if (position.isEmpty() || cell.isEmpty()) {
      // The annotation lacks an element, which the compiler reports.
      reading.postpone();
      return Optional.empty();
    }
    Declaration.Spatial spatial = new Declaration.Spatial(position.get(), axes, cell.get());
    SpatialRules.check(
        reading.name,
        spatial,
        reading.uses().get(spatial.position()).floatFields(),
        reading.at(reading.type));
    return Optional.of(spatial);
  }

  /** Reports a {@code @Spatial} on a declaration that is no query. */
  static void checkNone(Reading reading) {
    if (Mirrors.has(reading.type, "Spatial")) {
      reading
          .at(reading.type)
          .report(
              Code.BAD_SPATIAL,
              "@Spatial would have no effect on %s, which is not a @Query. Move it to a query's interface.",
              reading.name);
    }
  }
}

package dev.phalanx.internal.snapshot;

import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.pace.Pace;
import dev.phalanx.internal.pace.Paces;
import java.util.List;
import java.util.Map;

/** The switches and intervals of an image, matched to a world's processors and groups. */
final class SavedPaces {
  private static final Image.Pace FRESH = new Image.Pace(false, 0);

  private final Paces paces;
  private final Image image;
  private final Map<Pace, String> savedNames;

  /** Notes the loss of each switch that is off and that nothing takes. */
  SavedPaces(Paces paces, Matching matching) {
    this.paces = paces;
    image = matching.image;
    savedNames =
        matching.names.matchDeclarations(
            image.paces.isEmpty() ? List.of() : paces.all(),
            pace -> pace.declaration,
            image.paces.keySet());
    image.paces.forEach(
        (name, saved) -> {
          if (saved.isOff() && !savedNames.containsValue(name)) {
            matching.losses.add(
                name, "it was switched off, but the schema has no such processor or group");
          }
        });
  }

  static void capture(Paces paces, Image image) {
    for (Pace pace : paces.all()) {
      if (pace.isSaved() && (!pace.isSwitchedOn() || pace.owed != 0)) {
        image.paces.put(pace.declaration.name(), new Image.Pace(!pace.isSwitchedOn(), pace.owed));
      }
    }
  }

  void commit() {
    for (Pace pace : paces.all()) {
      if (pace.isSaved()) {
        Image.Pace saved = image.paces.getOrDefault(savedNames.getOrDefault(pace, ""), FRESH);
        paces.set(pace, !saved.isOff());
        pace.owed = saved.owed();
      }
    }
  }
}

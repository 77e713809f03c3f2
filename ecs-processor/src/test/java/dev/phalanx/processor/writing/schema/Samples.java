package dev.phalanx.processor.writing.schema;

import dev.phalanx.annotations.Mode;
import dev.phalanx.annotations.Phase;
import dev.phalanx.processor.ordering.Sketch;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** A schema with one of everything that the writers print, and what they should print for it. */
final class Samples {
  private Samples() {}

  static Sketch game() {
    Sketch game = new Sketch();
    game.data("Position", "Velocity", "Siren");
    game.group("Physics");
    game.group("Render").handRun();
    game.group("Tools").handRun();
    game.processor("Alarm")
        .reads("Position")
        .sends("Siren")
        .before("Physics")
        .only(Mode.SERVER, Mode.STANDALONE);
    game.processor("Flee").receives("Siren").writes("Velocity").before("Gravity");
    game.processor("Gravity").in("Physics").writes("Velocity").rowLocal();
    game.processor("Movement").in("Physics").writes("Position").reads("Velocity").rowLocal();
    game.processor("Reaper").in(Phase.POST_PHYSICS).reads("Position").flushAfter();
    game.processor("Draw").in("Render").presentation().mainThread().reads("Position");
    game.processor("Cheats");
    game.exclude("Cheats");
    return game;
  }

  static String golden(String name) throws IOException {
    try (InputStream in = Samples.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}

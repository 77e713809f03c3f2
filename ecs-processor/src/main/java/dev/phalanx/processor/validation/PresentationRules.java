package dev.phalanx.processor.validation;

import dev.phalanx.processor.diagnostics.Code;
import dev.phalanx.processor.diagnostics.Site;
import dev.phalanx.processor.model.Access;
import dev.phalanx.processor.model.Name;
import dev.phalanx.processor.model.Parameter;
import dev.phalanx.processor.model.RowFilter;
import dev.phalanx.processor.model.Uses;
import java.util.Optional;

/** Keeps render state, and so the frame rate, from reaching the simulation. */
record PresentationRules(Name processor, boolean presentation, Uses uses) {
  void check(Parameter parameter, RowFilter rows, Site site) {
    Optional<String> effect =
        switch (parameter.kind()) {
          case COMMANDS -> Optional.of("Commands");
          case RESERVATIONS -> Optional.of("Reservations");
          case SENDER -> Optional.of("Signals");
          default -> Optional.empty();
        };
    if (presentation && effect.isPresent()) {
      site.report(
          Code.PRESENTATION_WRITE,
          "%s is a presentation processor, so it cannot take %s. Move that work to a simulation processor.",
          processor,
          effect.get());
    }
    for (Access access : parameter.accesses(rows, uses)) {
      checkRead(access.target(), site);
      if (presentation && access.writes() && !uses.isPresentation(access.target())) {
        site.report(
            Code.PRESENTATION_WRITE,
            "%s is a presentation processor, so it cannot write %s, which is simulation state. Only read it, or move the write to a simulation processor.",
            processor,
            access.target());
      }
    }
  }

  void checkRead(Name type, Site site) {
    if (!presentation && uses.isPresentation(type)) {
      site.report(
          Code.PRESENTATION_READ,
          "%s reaches %s, which is presentation state. Mark it @Processor(presentation = true), or keep what it needs in simulation state.",
          processor,
          type);
    }
  }
}

package dev.phalanx.processor.ordering;

import dev.phalanx.processor.model.Name;
import java.util.List;

/**
 * Something wrong with a schedule.
 *
 * @param culprit the processor or group at fault, or else the schema
 * @param message the fault and its fix, without a code; javac indents later lines by two more
 */
public record Problem(Kind kind, Name culprit, String message) {
  /** The sorts of problem. All but {@link #UNSETTLED_ORDER} are errors. */
  public enum Kind {
    CYCLE,
    PHASE_CONTRADICTION,
    UNSETTLED_ORDER,
    PRESENTATION_ORDER,
    BAD_INTERVAL
  }

  static Problem of(Kind kind, Name culprit, String headline, List<String> steps, String fix) {
    StringBuilder message = new StringBuilder(headline);
    steps.forEach(step -> message.append("\n    ").append(step));
    return new Problem(kind, culprit, message.append("\n  ").append(fix).toString());
  }

  static Problem cycle(Name culprit, List<String> steps, String fix) {
    return of(Kind.CYCLE, culprit, "Processors depend on each other in a cycle:", steps, fix);
  }
}

package dev.phalanx.inspect;

import dev.phalanx.internal.inspect.Descriptions;
import java.util.List;

/** A phase, or an outermost hand-run group or processor. */
public sealed interface GraphInfo permits Descriptions.OfGraph {
  /** Returns the phase's name, or the class's without its package. */
  String name();

  /** Returns whether it runs by {@code world.run}, and not in a tick. */
  boolean isHandRun();

  /** Returns its processors in schedule order. */
  List<ProcessorInfo> processors();
}

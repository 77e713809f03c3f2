package dev.phalanx.internal.schedule;

import dev.phalanx.internal.method.BoundMethod;
import dev.phalanx.spi.ProcessorType;
import dev.phalanx.spi.SchemaPlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A processor's place in a sequence.
 *
 * @param entry what the compiler wrote
 * @param part whether it runs here
 * @param methods its scheduled methods, if it runs
 */
public record Node(SchemaPlan.Entry entry, Part part, List<BoundMethod> methods) {
  /** Whether a processor runs in a sequence, or why not. */
  public enum Part {
    RUNS,
    NOT_IN_WORLD,
    NOT_ASKED_FOR
  }

  public ProcessorType processor() {
    return entry.processor();
  }

  /** Returns this node with nothing to run, so that it only passes its edges on. */
  Node idle() {
    return new Node(entry, Part.NOT_ASKED_FOR, List.of());
  }

  /** Returns its interval inside this many others, if it has one. */
  SchemaPlan.@Nullable Interval interval(int depth) {
    return depth < entry.intervals().size() ? entry.intervals().get(depth) : null;
  }

  boolean flushes() {
    return part == Part.RUNS && processor().flushesAfter();
  }
}

package dev.phalanx.internal.schedule;

import dev.phalanx.internal.method.BoundMethod;
import dev.phalanx.spi.ProcessorType;
import dev.phalanx.spi.SchemaPlan;
import java.util.List;

/**
 * A processor's place in a sequence.
 *
 * @param entry what the compiler wrote
 * @param methods its scheduled methods; none if the world's mode leaves it out
 */
public record Node(SchemaPlan.Entry entry, List<BoundMethod> methods) {
  public ProcessorType processor() {
    return entry.processor();
  }

  /** Returns this node with nothing to run, so that it only passes its edges on. */
  Node idle() {
    return new Node(entry, List.of());
  }

  boolean flushes() {
    return !methods.isEmpty() && processor().flushesAfter();
  }
}

package dev.phalanx;

import dev.phalanx.internal.method.GatheredLocals;

/**
 * The {@link Local}s that earlier methods of the same processor filled in this run, in row order.
 *
 * @param <L> the class of the locals
 */
public sealed interface Locals<L extends Local> extends Iterable<L> permits GatheredLocals {
  /** Returns the number of instances. */
  int size();

  /** Returns one instance. */
  L get(int index);
}

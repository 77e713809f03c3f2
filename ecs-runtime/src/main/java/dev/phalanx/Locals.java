package dev.phalanx;

/**
 * The {@link Local}s that earlier methods of the same processor filled in this run, in row order.
 *
 * @param <L> the class of the locals
 */
public interface Locals<L extends Local> extends Iterable<L> {
  /** Returns the number of instances. */
  int size();

  /** Returns one instance. */
  L get(int index);
}

package dev.phalanx.spi;

import dev.phalanx.Entities;

/** One unit of work, which one thread runs. */
public interface Unit {
  /** Returns the rows for {@link Step#runPicked}. */
  int[] rows();

  /**
   * Returns, beside {@link #rows}, the places of their parents or {@link Table#NOWHERE}, for a
   * method with {@link ProcessorMethod#parentsFirst}.
   */
  int[] parents();

  /** Returns the signal that is being delivered. */
  Object signal();

  /** Returns that signal's addressee, or {@link Entities#NONE} for a broadcast. */
  long addressee();
}

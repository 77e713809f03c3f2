package dev.phalanx.spi;

import dev.phalanx.Entities;

/** One unit of work, which one thread runs. */
public interface Unit {
  /** Returns the rows picked for a method with {@link ProcessorMethod#pickedRows}. */
  int[] rows();

  /** Returns the signal that is being delivered. */
  Object signal();

  /** Returns that signal's addressee, or {@link Entities#NONE} for a broadcast. */
  long addressee();
}

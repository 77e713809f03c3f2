package dev.phalanx.spi;

/**
 * The key to a parameter that each unit of work has its own instance of.
 *
 * @param <T> the parameter's type
 */
public interface Slot<T> {
  /** Returns a unit's instance. */
  T in(Unit unit);
}

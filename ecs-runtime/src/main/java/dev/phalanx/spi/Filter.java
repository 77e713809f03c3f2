package dev.phalanx.spi;

import java.util.List;

/**
 * Which entities a method or named query matches.
 *
 * @param required the {@code all} element, and every type that a parameter, {@code changed} or a
 *     chunk filter requires
 * @param anyOf the {@code any} element
 * @param excluded the {@code none} element
 */
public record Filter(List<Class<?>> required, List<Class<?>> anyOf, List<Class<?>> excluded) {
  /** Returns a filter for entities that have all of these. */
  public static Filter all(Class<?>... types) {
    return new Filter(List.of(types), List.of(), List.of());
  }

  /** Returns this filter with its {@code any} group. */
  public Filter any(Class<?>... types) {
    return new Filter(required, List.of(types), excluded);
  }

  /** Returns this filter with its {@code none} list. */
  public Filter none(Class<?>... types) {
    return new Filter(required, anyOf, List.of(types));
  }
}

package dev.phalanx.internal.value;

import java.util.List;

/**
 * Takes the values of one fragment apart and puts them together. A value's <em>cells</em> are a
 * column of one row: for each flattened field, an array of length one.
 */
public interface Layout {
  Class<?> javaType();

  boolean isRecord();

  /** Returns the fields' names as messages give them, such as {@code Bag.items}. */
  List<String> fieldNames();

  /** Returns the fields' declared classes. */
  List<Class<?>> fieldTypes();

  /** Returns a value with the same fields, which for a record is the record itself. */
  Object shallowCopy(Object value);

  Object[] cellsOf(Object value);

  /** Returns the cells of a new default, for which a class's initialisers run. */
  Object[] defaultCells();

  Object valueOf(Object[] cells);
}

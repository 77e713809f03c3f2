package dev.phalanx.spi;

import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.value.Layout;
import java.util.List;
import java.util.stream.IntStream;

/** A fragment's descriptor, as templates see it. */
final class FragmentLayout implements Layout {
  private final DataType descriptor;
  private final List<Class<?>> fieldTypes;

  FragmentLayout(DataType descriptor) {
    this.descriptor = descriptor;
    fieldTypes = descriptor.fields().stream().<Class<?>>map(Field::type).collect(toList());
  }

  @Override
  public Class<?> javaType() {
    return descriptor.javaType();
  }

  @Override
  public boolean isRecord() {
    return descriptor.isRecord();
  }

  @Override
  public List<String> fieldNames() {
    return descriptor.fields().stream()
        .map(field -> descriptor + "." + field.name())
        .collect(toList());
  }

  @Override
  public List<Class<?>> fieldTypes() {
    return fieldTypes;
  }

  @Override
  public Object shallowCopy(Object value) {
    return descriptor.copy(value);
  }

  @Override
  public Object[] cellsOf(Object value) {
    descriptor.check(value);
    FieldColumn column = descriptor.newColumn(1);
    column.write(0, value);
    return arraysOf(column);
  }

  @Override
  public Object[] defaultCells() {
    FieldColumn column = descriptor.newColumn(1);
    column.reset(0, 1);
    return arraysOf(column);
  }

  @Override
  @SuppressWarnings("SuspiciousSystemArraycopy") // Both are arrays of the same field.
  public Object valueOf(Object[] cells) {
    FieldColumn column = descriptor.newColumn(1);
    for (int field = 0; field < cells.length; field++) {
      System.arraycopy(cells[field], 0, column.array(field), 0, 1);
    }
    return column.read(0);
  }

  private Object[] arraysOf(FieldColumn column) {
    return IntStream.range(0, descriptor.fields().size()).mapToObj(column::array).toArray();
  }
}

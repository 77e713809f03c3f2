package dev.phalanx.internal.snapshot;

import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.image.Encoding;
import dev.phalanx.internal.image.Original;
import dev.phalanx.internal.image.SavedField;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.spi.DataType;
import dev.phalanx.spi.Declaration;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Copies one type's values into images. */
public final class TypeSaver {
  private final DataType descriptor;
  private final Codecs codecs;
  private final int[] savedFields;
  private final List<SavedField> description;

  TypeSaver(DataType descriptor, Codecs codecs) {
    this(descriptor, codecs, field -> true);
  }

  TypeSaver(DataType descriptor, Codecs codecs, Predicate<Field> isWanted) {
    this.descriptor = descriptor;
    this.codecs = codecs;
    List<Field> fields = descriptor.fields();
    savedFields =
        IntStream.range(0, fields.size())
            .filter(i -> isSaved(descriptor, fields.get(i)) && isWanted.test(fields.get(i)))
            .toArray();
    description =
        Arrays.stream(savedFields)
            .mapToObj(fields::get)
            .map(field -> codecs.describe(descriptor, field))
            .collect(toList());
  }

  static boolean isSaved(Declaration type, Field field) {
    return !type.isPresentation() && !field.isTransient();
  }

  static List<String> constantsOf(Field field) {
    return field.constants().stream().map(Enum::name).collect(toList());
  }

  /** Returns a field's index among those that it saves, or -1. */
  public int indexOf(String field) {
    return description.stream().map(SavedField::name).collect(toList()).indexOf(field);
  }

  int rowBytes() {
    return description.stream().mapToInt(field -> field.encoding().width).sum();
  }

  public SavedType newBuffer() {
    return new SavedType(descriptor.name(), descriptor.kind(), descriptor.isSparse(), description);
  }

  /** Returns a buffer for a bundle, which has no sparse types and no chunks' values. */
  SavedType newBundleBuffer() {
    Kind kind = descriptor.kind() == Kind.SPARSE_TAG ? Kind.TAG : descriptor.kind();
    return new SavedType(
        descriptor.name(), kind, false, kind == Kind.CHUNK ? List.of() : description);
  }

  /** Appends some of a column's rows. */
  @SuppressWarnings("SuspiciousSystemArraycopy") // Both are arrays of the same field.
  public void append(FieldColumn column, int from, int rows, SavedType to) {
    to.reserve(to.rows + rows);
    for (int i = 0; i < savedFields.length; i++) {
      Object values = column.array(savedFields[i]);
      if (description.get(i).encoding().isBytes()) {
        encode(i, (Object[]) values, from, rows, (Object[]) to.arrays[i], to.rows);
      } else {
        System.arraycopy(values, from, to.arrays[i], to.rows, rows);
      }
    }
    to.rows += rows;
  }

  /** Appends a shared value, chunk value or signal, and returns its row. */
  public int append(Object value, SavedType to) {
    descriptor.check(value);
    FieldColumn column = descriptor.newColumn(1);
    column.write(0, value);
    append(column, 0, 1, to);
    to.originals.add(new Original(descriptor, value, column));
    return to.rows - 1;
  }

  private void encode(
      int saved,
      @Nullable Object[] values,
      int from,
      int rows,
      @Nullable Object[] target,
      int offset) {
    Field field = descriptor.fields().get(savedFields[saved]);
    if (description.get(saved).encoding() == Encoding.CODEC) {
      // Asked for even if all are null, so that a missing codec shows on the first try.
      codecs.find(descriptor, field);
    }
    for (int row = 0; row < rows; row++) {
      Object value = values[from + row];
      target[offset + row] =
          value == null ? null : codecs.encode(descriptor, field, description.get(saved), value);
    }
  }
}

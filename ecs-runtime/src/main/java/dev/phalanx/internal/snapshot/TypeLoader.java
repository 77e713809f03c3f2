package dev.phalanx.internal.snapshot;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.image.Encoding;
import dev.phalanx.internal.image.SavedField;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.storage.StoredType;
import dev.phalanx.spi.Column;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.Kind;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One saved type's values, made ready for a present type. Everything that can fail, user code
 * included, runs in the constructor, before the world is touched.
 */
final class TypeLoader {
  final SavedType saved;
  final StoredType type;

  private final Losses losses;
  private final Codecs codecs;

  // By present field, indexed by saved row. Null for a record's field that is to be zero.
  private final @Nullable Object[] sources;
  private final Object[] values;
  private @Nullable Column defaults;
  private @Nullable Column staged;

  TypeLoader(SavedType saved, StoredType type, Codecs codecs, Losses losses) {
    this.saved = saved;
    this.type = type;
    this.codecs = codecs;
    this.losses = losses;
    List<Field> fields = type.descriptor.fields();
    sources = new Object[fields.size()];
    Map<String, Field> matches =
        Names.match(
            saved.fields.stream().map(SavedField::name).toList(),
            fields,
            Field::name,
            Field::formerNames);
    for (int i = 0; i < saved.fields.size(); i++) {
      Field field = matches.get(saved.fields.get(i).name());
      if (field == null) {
        losses.add(nameOf(saved.fields.get(i)), type + " has no such field");
      } else if (TypeSaver.isSaved(type.descriptor, field)) {
        int index = fields.indexOf(field);
        sources[index] = convert(saved.fields.get(i), saved.arrays[i], index);
      }
    }
    for (int index = 0; index < sources.length; index++) {
      if (sources[index] == null && !type.descriptor.javaType().isRecord()) {
        sources[index] = defaultsOf(index);
      }
    }
    values = new Object[type.isTag() || type.kind == Kind.FRAGMENT ? 0 : saved.rows];
  }

  /** Whether values saved as one kind can become another. */
  static boolean fits(SavedType saved, StoredType type) {
    boolean wasTag = saved.kind == Kind.TAG || saved.kind == Kind.SPARSE_TAG;
    return saved.kind == type.kind
        || (saved.isShared() && type.isShared())
        || (type.isTag() && (wasTag || saved.kind == Kind.FRAGMENT));
  }

  /**
   * Builds the objects of a shared fragment, chunk fragment or signal. Constructors may refuse what
   * was saved.
   */
  void buildValues() {
    if (values.length != 0) {
      Column column = type.descriptor.newColumn(values.length);
      copy(0, column, 0, values.length);
      staged = column;
      try {
        Arrays.setAll(values, row -> requireNonNull(column.read(row), "it is null"));
      } catch (RuntimeException e) {
        throw new IllegalArgumentException("A saved " + type + " cannot be rebuilt: " + e, e);
      }
    }
  }

  /**
   * Puts mutable shared values back into the instances that they were captured from, which
   * templates may hold.
   */
  void keepIdentities() {
    if (type.kind == Kind.MUTABLE_SHARED && staged != null) {
      for (int row = 0; row < saved.originals.size(); row++) {
        if (staged.readInto(row, saved.originals.get(row))) {
          values[row] = saved.originals.get(row);
        }
      }
    }
  }

  Object value(int row) {
    return values[row];
  }

  /** Copies saved rows to a column. */
  @SuppressWarnings("SuspiciousSystemArraycopy") // Both are arrays of the same field.
  void copy(int savedRow, Column target, int targetRow, int count) {
    if (Arrays.asList(sources).contains(null) && type.descriptor.javaType().isRecord()) {
      target.reset(targetRow, targetRow + count);
    }
    for (int field = 0; field < sources.length; field++) {
      Object source = sources[field];
      if (source != null) {
        System.arraycopy(source, savedRow, target.array(field), targetRow, count);
      }
    }
  }

  private @Nullable Object convert(SavedField from, Object array, int index) {
    Field field = type.descriptor.fields().get(index);
    Encoding encoding = Encoding.of(field.type());
    if (encoding != from.encoding()) {
      Object widened = Widening.widen(array, saved.rows, from.encoding(), encoding);
      if (widened == null) {
        losses.add(
            nameOf(from),
            "it was saved as "
                + from.encoding()
                + ", and is now "
                + encoding
                + ", which cannot hold it unchanged");
      }
      return widened;
    }
    return switch (encoding) {
      case ENUM -> recode(from, (short[]) array, index);
      case CODEC -> decode(field, (byte[][]) array);
      default -> array;
    };
  }

  private short[] recode(SavedField from, short[] codes, int index) {
    Field field = type.descriptor.fields().get(index);
    List<String> constants = TypeSaver.constantsOf(field);
    if (constants.equals(from.constants())) {
      return codes;
    }
    int[] newCodes =
        from.constants().stream()
            .mapToInt(
                name ->
                    constants.indexOf(
                            constants.contains(name)
                                ? name
                                : field.formerConstants().getOrDefault(name, name))
                        + 1)
            .toArray();
    BitSet lost = new BitSet();
    short[] recoded = new short[saved.rows];
    for (int row = 0; row < recoded.length; row++) {
      if (codes[row] != 0 && newCodes[codes[row] - 1] == 0) {
        lost.set(codes[row] - 1);
        recoded[row] = ((short[]) defaultsOf(index))[row];
      } else if (codes[row] != 0) {
        recoded[row] = (short) newCodes[codes[row] - 1];
      }
    }
    lost.stream()
        .forEach(
            code ->
                losses.add(
                    nameOf(from) + "." + from.constants().get(code),
                    field.type().getSimpleName() + " has no such constant"));
    return recoded;
  }

  private Object[] decode(Field field, byte[] @Nullable [] encoded) {
    Object[] decoded = new Object[saved.rows];
    for (int row = 0; row < decoded.length; row++) {
      if (encoded[row] != null) {
        decoded[row] = codecs.decode(type.descriptor, field, encoded[row]);
      }
    }
    return decoded;
  }

  private Object defaultsOf(int field) {
    if (defaults == null) {
      defaults = type.descriptor.newColumn(saved.rows);
      defaults.reset(0, saved.rows);
    }
    return defaults.array(field);
  }

  private String nameOf(SavedField field) {
    return saved.name + "." + field.name();
  }
}

package dev.phalanx.internal.inspect;

import dev.phalanx.Entities;
import dev.phalanx.inspect.FieldInfo;
import dev.phalanx.internal.access.Misuse;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.SparseValues;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Copies stored values into arrays, and marks nothing as changed. */
final class RawReads {
  private RawReads() {}

  static boolean fields(
      Storage storage, long entity, InspectedType info, long[] bits, @Nullable Object[] objects) {
    StoredType type = info.type;
    checkReadable(storage, type);
    int count = info.fieldCount();
    checkRoom("bits", bits.length, count);
    checkRoom("objects", objects.length, count);
    int place = storage.entities.place(entity);
    if (!has(storage, place, type)) {
      return false;
    } else if (type.isTag()) {
      return true;
    }
    FieldColumn column = storage.chunks.at(place).column(type);
    int row = storage.chunks.at(place).valueRow(Table.row(place), type);
    for (int field = 0; field < count; field++) {
      Object array = column.array(field);
      if (array instanceof Object[] references) {
        objects[field] = references[row];
      } else {
        bits[field] = bitsAt(array, row);
      }
    }
    return true;
  }

  static void numbers(
      Storage storage, InspectedField field, long[] entities, int count, double[] numbers) {
    checkNumber(storage, field);
    InspectedQuery.checkNotNegative("count", count);
    checkRoom("entities", entities.length, count);
    checkRoom("numbers", numbers.length, count);
    if (field.owner.isSparse) {
      sparseNumbers(storage, field, entities, count, numbers);
      return;
    }
    // No chunk has id 0, which is also the chunk of the dead.
    int chunk = 0;
    Object array = null;
    for (int i = 0; i < count; i++) {
      int place = storage.entities.place(entities[i]);
      if (Table.chunk(place) != chunk) {
        chunk = Table.chunk(place);
        FieldColumn column = field.owner.columns.orNull(chunk);
        array = column == null ? null : column.array(field.index);
      }
      numbers[i] = array == null ? Double.NaN : numberAt(array, Table.row(place));
    }
  }

  static @Nullable Object[] values(Storage storage, InspectedField field, long[] entities) {
    StoredType type = field.owner;
    field.checkIsColumnOf(storage);
    @Nullable Object[] values = new Object[entities.length];
    StoredChunk previous = null;
    for (int i = 0; i < entities.length; i++) {
      int place = storage.entities.livingPlace(entities[i]);
      StoredChunk chunk = storage.chunks.at(place);
      if (!chunk.has(Table.row(place), type)) {
        throw Misuse.lacks(entities[i], type.descriptor);
      } else if (type.kind == Kind.FRAGMENT) {
        values[i] = field.read(chunk.column(type), chunk.valueRow(Table.row(place), type));
      } else if (chunk == previous) {
        values[i] = values[i - 1];
      } else {
        FieldColumn column = type.descriptor.newColumn(1);
        column.write(0, chunk.value(type));
        values[i] = field.read(column, 0);
      }
      previous = chunk;
    }
    return values;
  }

  static int slots(EntityTable table, int firstSlot, int count, long[] entities) {
    InspectedQuery.checkNotNegative("firstSlot", firstSlot);
    InspectedQuery.checkNotNegative("count", count);
    checkRoom("entities", entities.length, count);
    int end = table.readable();
    int copied = Math.max(0, Math.min(count, end - firstSlot));
    for (int i = 0; i < copied; i++) {
      int slot = firstSlot + i;
      entities[i] = table.placeAt(slot) == Table.NOWHERE ? Entities.NONE : table.handleAt(slot);
    }
    return copied;
  }

  private static void sparseNumbers(
      Storage storage, InspectedField field, long[] entities, int count, double[] numbers) {
    SparseValues values = field.owner.sparseValues();
    Object array = values.column().array(field.index);
    for (int i = 0; i < count; i++) {
      boolean has = has(storage, storage.entities.place(entities[i]), field.owner);
      numbers[i] = has ? numberAt(array, values.rowOf(entities[i])) : Double.NaN;
    }
  }

  private static boolean has(Storage storage, int place, StoredType type) {
    return place != Table.NOWHERE && storage.chunks.at(place).has(Table.row(place), type);
  }

  static double numberAt(Object array, int row) {
    if (array instanceof float[] floats) {
      return floats[row];
    }
    return array instanceof double[] doubles ? doubles[row] : (double) bitsAt(array, row);
  }

  private static long bitsAt(Object array, int row) {
    if (array instanceof float[] floats) {
      return Float.floatToRawIntBits(floats[row]);
    } else if (array instanceof int[] ints) {
      return ints[row];
    } else if (array instanceof long[] longs) {
      return longs[row];
    } else if (array instanceof double[] doubles) {
      return Double.doubleToRawLongBits(doubles[row]);
    } else if (array instanceof short[] shorts) {
      return shorts[row];
    } else if (array instanceof byte[] bytes) {
      return bytes[row];
    } else if (array instanceof char[] chars) {
      return chars[row];
    }
    return ((boolean[]) array)[row] ? 1 : 0;
  }

  static InspectedField[] checkBox(
      Storage storage, List<FieldInfo> fields, double[] min, double[] max) {
    InspectedField[] checked = fields.toArray(new InspectedField[0]);
    if (checked.length == 0 || Arrays.stream(checked).anyMatch(f -> f.owner != checked[0].owner)) {
      throw new IllegalArgumentException(
          "scanNumbers was given the fields " + fields + ". Give one or more of one fragment.");
    }
    for (InspectedField field : checked) {
      checkNumber(storage, field);
    }
    checkRoom("min", min.length, checked.length);
    checkRoom("max", max.length, checked.length);
    return checked;
  }

  private static void checkNumber(Storage storage, InspectedField field) {
    checkReadable(storage, field.owner);
    if (!field.isNumber() || field.index == InspectedField.PART) {
      throw new IllegalArgumentException(
          field.owner + "." + field + " is not a number. Read it with readFields.");
    }
  }

  static void checkOwn(Storage storage, StoredType type) {
    if (type.id >= storage.types.count() || storage.types.get(type.id) != type) {
      throw new IllegalArgumentException(
          type + " was described by another world. Ask this world's inspect().type for it.");
    }
  }

  private static void checkReadable(Storage storage, StoredType type) {
    checkOwn(storage, type);
    if (type.kind != Kind.FRAGMENT && !type.isTag()) {
      throw new IllegalArgumentException(type + " is not stored by entity. Read it with valuesOf.");
    }
  }

  private static void checkRoom(String array, int length, int needed) {
    if (length < needed) {
      throw new IllegalArgumentException(
          array + " has a length of " + length + ". Give an array of at least " + needed + ".");
    }
  }
}

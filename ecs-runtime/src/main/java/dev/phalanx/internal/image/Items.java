package dev.phalanx.internal.image;

import dev.phalanx.internal.composite.Order;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A saved collection, or a record inside one, between its bytes and its objects.
 *
 * @param array a collection's primitives in an array of their own type, or else an {@code Object[]}
 *     of boxes, enum codes, strings, nulls and further items. A map has keys and values by turns
 */
public record Items(Order order, Object array) {
  /** The most items that one field's value holds, at all its levels together. */
  public static final int LIMIT = 1 << 24;

  public int size() {
    return Array.getLength(array);
  }

  public @Nullable Object get(int index) {
    return Array.get(array, index);
  }

  /** Returns the same bytes for equal values, even where their order is up to hash codes. */
  public byte[] toBytes(SavedField field) {
    return ItemWriter.bytesOf(field, this);
  }

  /**
   * Throws an {@link IllegalArgumentException} for bytes that {@link #toBytes} cannot have given.
   */
  public static Items fromBytes(SavedField field, byte[] bytes) {
    return ItemReader.read(field, bytes);
  }

  /** Returns lists and maps of plain values. A record is a map by its components' names. */
  Object toPlain(SavedField field) {
    List<@Nullable Object> list = new ArrayList<>();
    for (int i = 0; i < size(); i++) {
      Object item = get(i);
      SavedField part = field.partAt(i);
      if (item instanceof Short code && part.encoding() == Encoding.ENUM) {
        list.add(code == 0 ? null : part.constants().get(code - 1));
      } else {
        list.add(item instanceof Items inner ? inner.toPlain(part) : item);
      }
    }
    if (field.encoding() == Encoding.LIST || field.encoding() == Encoding.SET) {
      return list;
    }
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (int i = 0; i < list.size(); i++) {
      map.put(
          field.encoding() == Encoding.MAP ? list.get(i++) : field.partAt(i).name(), list.get(i));
    }
    return map;
  }
}

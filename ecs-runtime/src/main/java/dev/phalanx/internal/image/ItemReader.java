package dev.phalanx.internal.image;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.composite.Order;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Reads what {@link ItemWriter} wrote. No count can ask for more items than there are bytes. */
final class ItemReader {
  private static final Order[] ORDERS = Order.values();

  private final ByteBuffer in;
  private long items;

  private ItemReader(byte[] bytes) {
    in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  static Items read(SavedField field, byte[] bytes) {
    ItemReader reader = new ItemReader(bytes);
    Object value = reader.read(field);
    require(value != null && !reader.in.hasRemaining(), "has bytes after its end, or none");
    return (Items) requireNonNull(value);
  }

  private @Nullable Object read(SavedField field) {
    require(in.remaining() >= field.encoding().width, "ends too soon");
    return switch (field.encoding()) {
      case BOOLEAN -> in.get() != 0;
      case BYTE -> in.get();
      case SHORT -> in.getShort();
      case CHAR -> in.getChar();
      case INT -> in.getInt();
      case LONG -> in.getLong();
      case FLOAT -> in.getFloat();
      case DOUBLE -> in.getDouble();
      case ENUM -> code(field);
      case STRING -> string();
      case BOXED -> in.get() == 0 ? null : read(field.partAt(0));
      case RECORD -> in.get() == 0 ? null : items(field, Order.AS_ADDED, field.parts().size());
      case LIST, SET, MAP, CODEC -> collection(field);
    };
  }

  private short code(SavedField field) {
    short code = in.getShort();
    require(
        code >= 0 && code <= field.constants().size(),
        "has an enum value that is not among its constants");
    return code;
  }

  private @Nullable String string() {
    int length = in.getInt();
    if (length == Format.NULL) {
      return null;
    }
    require(length >= 0 && length <= in.remaining() / Character.BYTES, "ends too soon");
    char[] chars = new char[length];
    for (int i = 0; i < length; i++) {
      chars[i] = in.getChar();
    }
    return new String(chars);
  }

  private @Nullable Items collection(SavedField field) {
    int count = in.getInt();
    if (count == Format.NULL) {
      return null;
    }
    int order = 0;
    if (field.encoding() != Encoding.LIST) {
      order = in.hasRemaining() ? in.get() : -1;
      require(order >= 0 && order < ORDERS.length, "has an unknown order");
    }
    return items(field, ORDERS[order], (long) count * field.parts().size());
  }

  private Items items(SavedField field, Order order, long count) {
    items += count;
    require(items <= Items.LIMIT, "has more than the limit of " + Items.LIMIT + " items");
    require(count >= 0 && count <= in.remaining(), "claims more items than it has bytes");
    boolean isPrimitive =
        field.encoding() == Encoding.LIST && field.partAt(0).encoding().isPrimitive();
    Object array =
        isPrimitive ? field.partAt(0).encoding().newArray((int) count) : new Object[(int) count];
    if (array instanceof byte[] bytes) {
      in.get(bytes);
    } else {
      for (int i = 0; i < count; i++) {
        Array.set(array, i, read(field.partAt(i)));
      }
    }
    return new Items(order, array);
  }

  private static void require(boolean holds, String fault) {
    if (!holds) {
      throw new IllegalArgumentException("a collection " + fault);
    }
  }
}

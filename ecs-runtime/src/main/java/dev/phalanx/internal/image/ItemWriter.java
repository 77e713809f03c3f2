package dev.phalanx.internal.image;

import dev.phalanx.internal.composite.Order;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes {@link Items} as docs/snapshot-format.md describes. */
final class ItemWriter {
  private ByteBuffer out = Format.buffer(64);

  private ItemWriter() {}

  @SuppressWarnings("ByteBufferBackingArray") // Format.buffer allocates the whole array.
  static byte[] bytesOf(SavedField field, Items items) {
    ItemWriter writer = new ItemWriter();
    writer.write(field, items);
    return Arrays.copyOf(writer.out.array(), writer.out.position());
  }

  private void write(SavedField field, @Nullable Object value) {
    Encoding encoding = field.encoding();
    room(encoding.width);
    if (value == null && (encoding == Encoding.RECORD || encoding == Encoding.BOXED)) {
      out.put((byte) 0);
    } else if (value == null) {
      out.putInt(Format.NULL);
    } else if (value instanceof Items items) {
      writeItems(field, items);
    } else {
      writeSingle(field, value);
    }
  }

  private void writeSingle(SavedField field, Object value) {
    switch (field.encoding()) {
      case BOOLEAN -> out.put((byte) ((boolean) value ? 1 : 0));
      case BYTE -> out.put((byte) value);
      case SHORT, ENUM -> out.putShort((short) value);
      case CHAR -> out.putChar((char) value);
      case INT -> out.putInt((int) value);
      case LONG -> out.putLong((long) value);
      // Not the raw bits, since those of a NaN differ between CPUs.
      case FLOAT -> out.putInt(Float.floatToIntBits((float) value));
      case DOUBLE -> out.putLong(Double.doubleToLongBits((double) value));
      case STRING -> {
        String text = (String) value;
        out.putInt(text.length());
        room(Character.BYTES * text.length());
        for (int i = 0; i < text.length(); i++) {
          out.putChar(text.charAt(i));
        }
      }
      default -> {
        out.put((byte) 1);
        write(field.partAt(0), value);
      }
    }
  }

  private void writeItems(SavedField field, Items items) {
    int stride = field.encoding() == Encoding.MAP ? 2 : 1;
    if (field.encoding() == Encoding.RECORD) {
      out.put((byte) 1);
    } else {
      out.putInt(items.size() / stride);
    }
    if (field.encoding() == Encoding.SET || field.encoding() == Encoding.MAP) {
      room(1).put((byte) items.order().ordinal());
    }
    if (items.array() instanceof byte[] bytes) {
      room(bytes.length).put(bytes);
    } else if (items.array() instanceof int[] ints) {
      room(Integer.BYTES * ints.length);
      for (int value : ints) {
        out.putInt(value);
      }
    } else if (items.order() == Order.ANY) {
      writeSorted(field, items, stride);
    } else {
      writeRange(field, items, 0, items.size());
    }
  }

  private void writeRange(SavedField field, Items items, int from, int to) {
    for (int i = from; i < to; i++) {
      write(field.partAt(i), items.get(i));
    }
  }

  private void writeSorted(SavedField field, Items items, int stride) {
    List<ByteBuffer> entries = new ArrayList<>();
    for (int i = 0; i < items.size(); i += stride) {
      ItemWriter entry = new ItemWriter();
      entry.writeRange(field, items, i, i + stride);
      ((Buffer) entry.out).flip();
      entries.add(entry.out);
    }
    Collections.sort(entries);
    entries.forEach(entry -> room(entry.remaining()).put(entry));
  }

  private ByteBuffer room(int bytes) {
    if (out.remaining() < bytes) {
      ((Buffer) out).flip();
      out = Format.buffer(out.limit() + Math.max(bytes, out.limit())).put(out);
    }
    return out;
  }
}

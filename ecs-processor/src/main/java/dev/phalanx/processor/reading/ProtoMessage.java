package dev.phalanx.processor.reading;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A Protocol Buffers message, read without its schema: fields are asked for by number. */
final class ProtoMessage {
  private final Map<Integer, Integer> numbers = new HashMap<>();
  private final Map<Integer, List<ByteBuffer>> nested = new HashMap<>();

  /** Reads the rest of a buffer. */
  ProtoMessage(ByteBuffer bytes) {
    while (bytes.hasRemaining()) {
      int tag = varint(bytes);
      int field = tag >>> 3;
      switch (tag & 7) {
        case 0 -> numbers.put(field, varint(bytes));
        case 1 -> bytes.getLong();
        case 2 -> nested.computeIfAbsent(field, first -> new ArrayList<>()).add(delimited(bytes));
        case 5 -> bytes.getInt();
        default -> throw new IllegalArgumentException("Unknown wire type in tag " + tag);
      }
    }
  }

  /** Takes a length from a buffer, and then that many bytes. */
  static ByteBuffer delimited(ByteBuffer bytes) {
    int length = varint(bytes);
    ByteBuffer part = bytes.slice(bytes.position(), length);
    bytes.position(bytes.position() + length);
    return part;
  }

  int number(int field, int byDefault) {
    return numbers.getOrDefault(field, byDefault);
  }

  List<ProtoMessage> messages(int field) {
    return nested.getOrDefault(field, List.of()).stream()
        .map(bytes -> new ProtoMessage(bytes.duplicate()))
        .toList();
  }

  private static int varint(ByteBuffer bytes) {
    long value = 0;
    byte next;
    int shift = 0;
    do {
      next = bytes.get();
      value |= (next & 0x7fL) << shift;
      shift += 7;
    } while (next < 0);
    return (int) value;
  }
}

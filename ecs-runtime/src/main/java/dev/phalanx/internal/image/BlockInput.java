package dev.phalanx.internal.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads and verifies all blocks before anything in them is believed. After that the number of bytes
 * left is known, so no count can ask for more memory than the data that came with it.
 */
final class BlockInput {
  private final InputStream in;
  private final String source;
  private final Crc32c checksum = new Crc32c();
  private final ArrayDeque<ByteBuffer> blocks = new ArrayDeque<>();
  private ByteBuffer block = Format.buffer(0);
  private int version;
  private long offset;
  private long unopened;

  /** The source names the file or stream in errors. */
  BlockInput(InputStream in, String source, FileKind kind) throws IOException {
    this.in = in;
    this.source = source;
    readHeader(kind);
    for (int length = -1; length != 0; ) {
      length = readChecked(Integer.BYTES).getInt();
      if (length < 0 || length > Format.MAX_BLOCK) {
        throw corrupt(
            "a block before byte "
                + offset
                + " claims "
                + Integer.toUnsignedString(length)
                + " bytes");
      }
      blocks.add(readChecked(length));
      unopened += length;
      verifyChecksum();
    }
  }

  int version() {
    return version;
  }

  IOException corrupt(String cause) {
    return new IOException(source + " is corrupted: " + cause + ". Use another copy of it.");
  }

  void require(boolean holds, String cause) throws IOException {
    if (!holds) {
      throw corrupt(cause);
    }
  }

  long remaining() {
    return unopened + block.remaining();
  }

  int readInt() throws IOException {
    return next(Integer.BYTES).getInt();
  }

  long readLong() throws IOException {
    return next(Long.BYTES).getLong();
  }

  /** Reads the number of things that follow, each of at least this many bytes. */
  int readCount(int width, String things) throws IOException {
    return checkCount(readInt(), width, things);
  }

  int checkCount(int count, int width, String things) throws IOException {
    if (count < 0 || (long) count * width > remaining()) {
      throw corrupt(
          "it claims "
              + Integer.toUnsignedString(count)
              + " "
              + things
              + ", but only "
              + remaining()
              + " bytes follow");
    }
    return count;
  }

  String readName() throws IOException {
    String name = readString();
    if (name == null) {
      throw corrupt("a name is missing");
    }
    return name;
  }

  byte @Nullable [] readBytes() throws IOException {
    int length = readInt();
    return length == Format.NULL ? null : (byte[]) readArray(Encoding.BYTE, length, "bytes");
  }

  Object readCounted(Encoding encoding, String things) throws IOException {
    return readArray(encoding, readInt(), things);
  }

  Object readArray(Encoding encoding, int length, String things) throws IOException {
    Object array = encoding.newArray(checkCount(length, encoding.width, things));
    for (int i = 0; i < length; i++) {
      switch (encoding) {
        case BOOLEAN -> ((boolean[]) array)[i] = next(1).get() != 0;
        case BYTE -> ((byte[]) array)[i] = next(1).get();
        case SHORT, ENUM -> ((short[]) array)[i] = next(2).getShort();
        case CHAR -> ((char[]) array)[i] = next(2).getChar();
        case INT -> ((int[]) array)[i] = readInt();
        case LONG -> ((long[]) array)[i] = readLong();
        case FLOAT -> ((float[]) array)[i] = next(4).getFloat();
        case DOUBLE -> ((double[]) array)[i] = next(8).getDouble();
        case STRING -> ((@Nullable String[]) array)[i] = readString();
        case CODEC, LIST, SET, MAP, RECORD, BOXED -> ((@Nullable Object[]) array)[i] = readBytes();
      }
    }
    return array;
  }

  private @Nullable String readString() throws IOException {
    int length = readInt();
    return length == Format.NULL
        ? null
        : new String((char[]) readArray(Encoding.CHAR, length, "characters"));
  }

  private ByteBuffer next(int bytes) throws IOException {
    if (!block.hasRemaining() && !blocks.isEmpty()) {
      block = blocks.remove();
      unopened -= block.remaining();
    }
    require(block.remaining() >= bytes, "its contents end in the middle of a value");
    return block;
  }

  private void readHeader(FileKind kind) throws IOException {
    byte[] room = new byte[Long.BYTES];
    byte[] start = Arrays.copyOf(room, fill(room));
    byte[] magic = new byte[Long.BYTES];
    wrap(magic).putLong(kind.magic);
    for (FileKind other : FileKind.values()) {
      if (other != kind && wrap(room).getLong() == other.magic) {
        throw new IOException(
            source
                + " is a "
                + other
                + ", not a "
                + kind
                + ". Read it with "
                + other.typeName
                + ".readFrom.");
      }
    }
    if (start.length == 0 || !Arrays.equals(start, Arrays.copyOf(magic, start.length))) {
      throw new IOException(
          source
              + (start.length == 0 ? " is empty, and so" : "")
              + " is not a Phalanx "
              + kind
              + ". Pass what "
              + kind.typeName
              + ".writeTo wrote.");
    }
    checksum.update(start, start.length);
    offset = start.length;
    version = readChecked(Integer.BYTES).getInt();
    verifyChecksum();
    require(version >= (kind == FileKind.SNAPSHOT ? 1 : 2), "its format version is " + version);
    if (version > Format.VERSION) {
      throw new IOException(
          source
              + " has format version "
              + version
              + ", which is newer than this Phalanx reads ("
              + Format.VERSION
              + "). Upgrade Phalanx.");
    }
  }

  private void verifyChecksum() throws IOException {
    if (wrap(readFully(Integer.BYTES)).getInt() != checksum.value()) {
      throw corrupt("the checksum before byte " + offset + " does not match");
    }
  }

  private ByteBuffer readChecked(int length) throws IOException {
    byte[] bytes = readFully(length);
    checksum.update(bytes, length);
    return wrap(bytes);
  }

  private byte[] readFully(int length) throws IOException {
    byte[] bytes = new byte[length];
    int read = fill(bytes);
    offset += read;
    if (read < length) {
      throw new IOException(
          source + " is truncated: it ends after " + offset + " bytes. Use a whole copy of it.");
    }
    return bytes;
  }

  /** Returns how many bytes there were, which is fewer only at the end of the stream. */
  private int fill(byte[] bytes) throws IOException {
    int filled = 0;
    while (filled < bytes.length) {
      int read = in.read(bytes, filled, bytes.length - filled);
      if (read < 0) {
        break;
      }
      filled += read;
    }
    return filled;
  }

  private static ByteBuffer wrap(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}

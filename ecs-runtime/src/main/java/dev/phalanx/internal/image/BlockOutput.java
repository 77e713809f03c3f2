package dev.phalanx.internal.image;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Writes the header, then values in checksummed blocks. No number straddles two blocks. */
final class BlockOutput {
  private final OutputStream out;
  private final ByteBuffer block = Format.buffer(Format.MAX_BLOCK);
  private final Crc32c checksum = new Crc32c();

  BlockOutput(OutputStream out, FileKind kind) throws IOException {
    this.out = out;
    emit(Format.buffer(12).putLong(kind.magic).putInt(Format.VERSION));
    emitChecksum();
  }

  void writeInt(int value) throws IOException {
    room(Integer.BYTES).putInt(value);
  }

  void writeLong(long value) throws IOException {
    room(Long.BYTES).putLong(value);
  }

  void writeString(@Nullable String text) throws IOException {
    writeInt(text == null ? Format.NULL : text.length());
    for (int i = 0; text != null && i < text.length(); i++) {
      room(Character.BYTES).putChar(text.charAt(i));
    }
  }

  void writeBytes(byte @Nullable [] bytes) throws IOException {
    writeInt(bytes == null ? Format.NULL : bytes.length);
    if (bytes != null) {
      writeArray(Encoding.BYTE, bytes, bytes.length);
    }
  }

  void writeCounted(Encoding encoding, Object array, int length) throws IOException {
    writeInt(length);
    writeArray(encoding, array, length);
  }

  void writeArray(Encoding encoding, Object array, int length) throws IOException {
    for (int i = 0; i < length; i++) {
      ByteBuffer to = room(encoding.width);
      switch (encoding) {
        case BOOLEAN -> to.put((byte) (((boolean[]) array)[i] ? 1 : 0));
        case BYTE -> to.put(((byte[]) array)[i]);
        case SHORT, ENUM -> to.putShort(((short[]) array)[i]);
        case CHAR -> to.putChar(((char[]) array)[i]);
        case INT -> to.putInt(((int[]) array)[i]);
        case LONG -> to.putLong(((long[]) array)[i]);
        case FLOAT -> to.putFloat(((float[]) array)[i]);
        case DOUBLE -> to.putDouble(((double[]) array)[i]);
        case STRING -> writeString(((String[]) array)[i]);
        case CODEC, LIST, SET, MAP, RECORD, BOXED -> writeBytes(((byte[][]) array)[i]);
      }
    }
  }

  /** Writes the last block, and the empty one that marks the end. */
  void finish() throws IOException {
    if (block.position() > 0) {
      endBlock();
    }
    endBlock();
    out.flush();
  }

  private ByteBuffer room(int bytes) throws IOException {
    if (block.remaining() < bytes) {
      endBlock();
    }
    return block;
  }

  private void endBlock() throws IOException {
    emit(Format.buffer(Integer.BYTES).putInt(block.position()));
    emit(block);
    ((Buffer) block).clear();
    emitChecksum();
  }

  @SuppressWarnings("ByteBufferBackingArray") // Format.buffer allocates the whole array.
  private void emit(ByteBuffer filled) throws IOException {
    checksum.update(filled.array(), filled.position());
    out.write(filled.array(), 0, filled.position());
  }

  @SuppressWarnings("ByteBufferBackingArray")
  private void emitChecksum() throws IOException {
    out.write(Format.buffer(Integer.BYTES).putInt(checksum.value()).array());
  }
}

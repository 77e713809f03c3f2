package dev.phalanx.tests.snapshot;

import dev.phalanx.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * Snapshots as bytes, and the framing of docs/snapshot-format.md written independently of the
 * runtime.
 */
final class SnapshotBytes {
  private SnapshotBytes() {}

  static byte[] of(Snapshot snapshot) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    snapshot.writeTo(out);
    return out.toByteArray();
  }

  static Snapshot read(byte[] file) throws IOException {
    return Snapshot.readFrom(new ByteArrayInputStream(file));
  }

  static Snapshot throughFile(Snapshot snapshot) throws IOException {
    return read(of(snapshot));
  }

  /** Returns the contents of a file of one block. */
  static byte[] payload(byte[] file) {
    return Arrays.copyOfRange(file, 20, file.length - 12);
  }

  /** Puts contents of at most one block into a file with right checksums. */
  static byte[] frame(int version, byte[] payload) {
    ByteBuffer file = ByteBuffer.allocate(payload.length + 32).order(ByteOrder.LITTLE_ENDIAN);
    CRC32C checksum = new CRC32C();
    byte[] magic = {(byte) 0x89, 'P', 'H', 'X', '\r', '\n', 0x1A, '\n'};
    for (byte[] part :
        List.of(join(magic, number(version)), join(number(payload.length), payload), number(0))) {
      checksum.update(part);
      file.put(part).putInt((int) checksum.getValue());
    }
    return file.array();
  }

  static byte[] number(int value) {
    return ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putInt(value).array();
  }

  private static byte[] join(byte[] first, byte[] second) {
    return ByteBuffer.allocate(first.length + second.length).put(first).put(second).array();
  }
}

package dev.phalanx.tests.snapshot;

import dev.phalanx.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.CRC32C;

/**
 * Snapshots as bytes, and the framing of docs/snapshot-format.md written independently of the
 * runtime.
 */
public final class SnapshotBytes {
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
  public static byte[] payload(byte[] file) {
    return Arrays.copyOfRange(file, 20, file.length - 12);
  }

  /** Puts contents of at most one block into a file with right checksums. */
  static byte[] frame(int version, byte[] payload) {
    return frame('X', version, payload);
  }

  /** The same with the letter that tells a snapshot from a bundle. */
  public static byte[] frame(char letter, int version, byte[] payload) {
    ByteBuffer file = ByteBuffer.allocate(payload.length + 32).order(ByteOrder.LITTLE_ENDIAN);
    CRC32C checksum = new CRC32C();
    byte[] magic = {(byte) 0x89, 'P', 'H', (byte) letter, '\r', '\n', 0x1A, '\n'};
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

  /** Returns contents with up to three bytes changed. */
  public static byte[] mutated(byte[] seed, SplittableRandom random) {
    byte[] payload = seed.clone();
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      payload[random.nextInt(payload.length)] =
          (byte) (random.nextBoolean() ? random.nextInt(8) : random.nextInt());
    }
    return payload;
  }
}

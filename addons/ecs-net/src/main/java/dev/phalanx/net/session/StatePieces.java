package dev.phalanx.net.session;

import dev.phalanx.Snapshot;
import dev.phalanx.net.wire.Frame;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A snapshot, as frames that are short enough to take turns with a link's other work. */
final class StatePieces {
  private static final int PIECE_BYTES = Wire.MAX_FRAME_BYTES - 1;

  private ByteArrayOutputStream gathered = new ByteArrayOutputStream();

  /** Returns a snapshot as it is once it has been sent. */
  static Snapshot copyOf(Snapshot state) {
    try {
      return Snapshot.readFrom(new ByteArrayInputStream(bytesOf(state)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the pieces, and then the frame that ends them. */
  static List<ByteBuffer> cut(long tick, Snapshot state) {
    byte[] bytes = bytesOf(state);
    List<ByteBuffer> frames = new ArrayList<>();
    for (int at = 0; at < bytes.length; at += PIECE_BYTES) {
      frames.add(
          Wire.frame(Wire.PIECE)
              .raw(Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + PIECE_BYTES)))
              .end());
    }
    frames.add(Wire.frame(Wire.STATE).varint(tick).end());
    return frames;
  }

  void add(Frame piece) throws ProtocolException {
    if (gathered.size() > Wire.MAX_STATE_BYTES - piece.remaining()) {
      throw Frame.malformed("a snapshot is past the limit of 1 GiB");
    }
    byte[] bytes = piece.raw(piece.remaining());
    gathered.write(bytes, 0, bytes.length);
  }

  Snapshot finish() throws IOException {
    byte[] bytes = gathered.toByteArray();
    gathered = new ByteArrayOutputStream();
    return Snapshot.readFrom(new ByteArrayInputStream(bytes));
  }

  private static byte[] bytesOf(Snapshot state) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      state.writeTo(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }
}

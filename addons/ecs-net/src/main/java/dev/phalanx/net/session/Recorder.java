package dev.phalanx.net.session;

import static java.util.Objects.requireNonNull;

import dev.phalanx.net.wire.Descriptions;
import dev.phalanx.net.wire.FrameWriter;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Writes a match to a file as its ticks are confirmed: the frames of a link, each followed by its
 * CRC-32. If writing fails, the match goes on without it.
 */
final class Recorder {
  private final @Nullable Path file;
  private final int flushEvery;
  private @Nullable DataOutputStream out;
  private @Nullable IOException failure;
  private boolean hasBegun;

  /** Never replaces a file. With none, it does nothing. */
  Recorder(Settings<?> settings) throws IOException {
    file = settings.recording();
    flushEvery = settings.ticksPerSecond();
    if (file != null) {
      try {
        out =
            new DataOutputStream(
                new BufferedOutputStream(
                    Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)));
      } catch (FileAlreadyExistsException e) {
        throw new IOException("Cannot record to " + file + ", which exists. Give a new file.", e);
      } catch (IOException e) {
        throw new IOException(
            "Cannot record to " + file + ". Give a new file in a folder that can be written: " + e,
            e);
      }
    }
  }

  static int checksumOf(byte[] bytes, int from, int to) {
    CRC32 crc = new CRC32();
    crc.update(bytes, from, to - from);
    return (int) crc.getValue();
  }

  boolean isOn() {
    return out != null;
  }

  void begin(Settings<?> settings, Simulation<?> match) {
    hasBegun = true;
    if (isOn()) {
      FrameWriter hello =
          Wire.hello()
              .varint(match.log.players())
              .varint(match.states.checkEvery)
              .varint(settings.ticksPerSecond());
      write(
          Descriptions.write(
                  GameDescription.of(settings.world().inspect(), settings.format().type), hello)
              .end(),
          false);
      StatePieces.cut(match.tick, requireNonNull(match.states.at(match.tick)))
          .forEach(frame -> write(frame, true));
    }
  }

  void tick(Inputs<?> inputs) {
    if (isOn()) {
      FrameWriter frame = Wire.frame(Wire.TICK);
      inputs.byPlayer.forEach(input -> frame.raw(input.encoded));
      write(frame.end(), inputs.tick() % flushEvery == 0);
    }
  }

  void hash(long tick, long hash) {
    write(Wire.frame(Wire.HASH).varint(tick).int64(hash).end(), false);
  }

  /** Ends the file. One in which no match was begun is deleted. */
  void close() {
    if (hasBegun) {
      write(Wire.frame(Wire.GOODBYE).end(), true);
      stop();
    } else {
      discard();
    }
    throwFailure();
  }

  void discard() {
    stop();
    try {
      if (file != null) {
        Files.deleteIfExists(file);
      }
    } catch (IOException e) {
      failure = e;
    }
  }

  /** Throws, once, if writing has failed. */
  void throwFailure() {
    IOException cause = failure;
    failure = null;
    if (cause != null) {
      throw new UncheckedIOException(
          "The recording " + file + " ends here, as it cannot be written: " + cause, cause);
    }
  }

  private void write(ByteBuffer frame, boolean flushes) {
    try {
      if (out != null) {
        byte[] bytes = new byte[frame.remaining()];
        frame.get(bytes);
        out.write(bytes);
        out.writeInt(checksumOf(bytes, Integer.BYTES, bytes.length));
        if (flushes) {
          out.flush();
        }
      }
    } catch (IOException e) {
      failure = e;
      stop();
    }
  }

  private void stop() {
    DataOutputStream closing = out;
    out = null;
    try {
      if (closing != null) {
        closing.close();
      }
    } catch (IOException e) {
      failure = failure == null ? e : failure;
    }
  }
}

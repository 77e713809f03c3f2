package dev.phalanx.net.session;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Snapshot;
import dev.phalanx.Timeline;
import dev.phalanx.World;
import dev.phalanx.net.wire.Frame;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Plays a match that {@link Session.Builder#record} wrote. It needs the build of the game that
 * played it, since the file holds only the start and the inputs.
 *
 * @param <I> the game's input record
 */
public final class Replay<I> implements AutoCloseable {
  private static final int MAX_WAITING_HASHES = 1 << 16;

  private final World world;
  private final InputFormat<I> format;
  private final Consumer<Inputs<I>> step;
  private final Path file;
  private final DataInputStream in;

  // A guest may have written a hash before or after its tick, so whichever comes first waits.
  private final NavigableMap<Long, Long> hashes = new TreeMap<>();

  private int players;
  private int checkEvery;
  private int ticksPerSecond;
  private long tick;
  private boolean isOver;

  private Replay(World world, I idle, Consumer<Inputs<I>> step, Path file) throws IOException {
    this.world = world;
    this.step = requireNonNull(step, "step is null");
    this.file = file;
    format = new InputFormat<>(world.inspect(), idle);
    in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)));
  }

  /**
   * Opens a recording, and restores its start into a world. The other arguments are those of {@link
   * Session#builder}.
   *
   * @throws IOException also if the file is damaged, foreign, or of another game
   */
  public static <I> Replay<I> open(Path file, World world, I idle, Consumer<Inputs<I>> step)
      throws IOException {
    Replay<I> replay = new Replay<>(world, idle, step, file);
    try {
      replay.readStart();
      return replay;
    } catch (ProtocolException | IllegalArgumentException refusal) {
      replay.close();
      throw replay.refused(refusal);
    } catch (IOException | RuntimeException failure) {
      replay.close();
      throw failure;
    }
  }

  /**
   * Runs the next tick, and returns false if there is none.
   *
   * @throws EOFException where the recorder was cut off, as by a crash, once all that it wrote has
   *     been played
   * @throws IOException if the file is damaged, or the world does not have the hash that it had
   */
  public boolean step() throws IOException {
    try {
      while (!isOver) {
        Frame frame = next(Wire.MAX_FRAME_BYTES);
        if (frame.kind == Wire.GOODBYE) {
          isOver = true;
        } else if (frame.kind == Wire.HASH) {
          compare(Wire.tick(frame), frame.int64());
        } else {
          play(frame);
          return true;
        }
      }
      return false;
    } catch (ProtocolException refusal) {
      isOver = true;
      throw refused(refusal);
    }
  }

  /** Returns the number of the next tick. */
  public long tick() {
    return tick;
  }

  /** Returns the rate at which the match was played. */
  public int ticksPerSecond() {
    return ticksPerSecond;
  }

  @Override
  public void close() throws IOException {
    isOver = true;
    in.close();
  }

  private void readStart() throws IOException {
    Frame hello = next(Wire.MAX_HELLO_BYTES);
    Wire.checkHello(hello, "recording", "game");
    players = (int) hello.varint("the number of players", Settings.MAX_PLAYERS);
    checkEvery =
        (int) Math.max(1, hello.varint("the ticks between hashes", Settings.MAX_CHECK_EVERY));
    ticksPerSecond = (int) hello.varint("the rate", Settings.MAX_TICKS_PER_SECOND);
    Wire.checkGame(hello, GameDescription.of(world.inspect(), format.type), "recording", "game");
    StatePieces pieces = new StatePieces();
    Frame frame = next(Wire.MAX_FRAME_BYTES);
    for (; frame.kind == Wire.PIECE; frame = next(Wire.MAX_FRAME_BYTES)) {
      pieces.add(frame);
    }
    frame.expectKind(Wire.STATE);
    tick = Wire.tick(frame);
    Snapshot start = pieces.finish();
    // Not a plain restore, so that presentation's observers meet the entities as a guest's would.
    try (Timeline timeline = world.openTimeline()) {
      timeline.rollBack(tick, start, () -> {});
    }
  }

  private void play(Frame frame) throws ProtocolException {
    frame.expectKind(Wire.TICK);
    List<Input<I>> row = new ArrayList<>();
    while (row.size() < players) {
      row.add(format.read(frame));
    }
    frame.expectEnd();
    step.accept(new Inputs<>(tick, row, requireNonNull(format.idle.value)));
    if (++tick % checkEvery == 0) {
      compare(tick, world.hash());
    }
  }

  private void compare(long before, long hash) throws ProtocolException {
    Long other = hashes.remove(before);
    if (other == null) {
      hashes.put(before, hash);
    } else if (other != hash) {
      throw new ProtocolException(
          "The world before tick "
              + before
              + " is not what it was in the match. Use the build of the game that recorded it, and check that with Session.Builder.selfCheck.");
    }
    if (hashes.size() > MAX_WAITING_HASHES) {
      hashes.pollFirstEntry();
    }
  }

  private Frame next(int maxBytes) throws IOException {
    try {
      int length = in.readInt();
      if (length < 1 || length > maxBytes) {
        throw new ProtocolException("It is damaged, or not a recording of a Phalanx session.");
      }
      byte[] bytes = new byte[length];
      in.readFully(bytes);
      if (in.readInt() != Recorder.checksumOf(bytes, 0, length)) {
        throw new ProtocolException("It is damaged: a checksum is wrong.");
      }
      return new Frame(ByteBuffer.wrap(bytes));
    } catch (EOFException end) {
      isOver = true;
      throw new EOFException(file + " was cut off before tick " + tick + ".");
    }
  }

  private IOException refused(Exception refusal) {
    return new IOException("Cannot play " + file + ". " + refusal.getMessage(), refusal);
  }
}

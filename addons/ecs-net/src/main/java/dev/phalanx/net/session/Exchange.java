package dev.phalanx.net.session;

import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.FrameWriter;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;

/**
 * The inputs that go between the host and one guest. Each packet repeats all that the other end has
 * not acknowledged, so a lost one costs no round trip.
 */
final class Exchange<I> {
  /** Says which of a player's inputs the other end may send. */
  interface Rights {
    /** Returns the tick up to which they are taken, or throws if they are not its to send. */
    long takenUpTo(int player) throws ProtocolException;
  }

  private static final int MAX_PACKETS = 8;
  private static final int MAX_RUN = 1024;
  private static final int MAX_MILLIS = 2000;

  // A stream's head, a run's count, and the zero that ends the stream.
  private static final int RUN_OVERHEAD = 16;

  /** The other end's tick is carried forward for at most this long, since it may have stopped. */
  private static final double MAX_AGE_SECONDS = 0.25;

  /** By player, the first tick that the other end lacks. */
  final long[] acknowledged;

  double roundTripSeconds;

  private final InputLog<I> log;
  private final boolean isHost;
  private long theirTick;
  private long theirComplete = Long.MAX_VALUE;
  private long theirMillis = -1;
  private double heardAt;

  /** The other end starts with the inputs before a tick. */
  Exchange(InputLog<I> log, long first, boolean isHost) {
    this.log = log;
    this.isHost = isHost;
    acknowledged = new long[log.players()];
    Arrays.fill(acknowledged, first);
    theirTick = first;
  }

  /** Returns the first tick for which the other end last lacked an input, or else a huge one. */
  long theirComplete() {
    return theirComplete;
  }

  /** Returns the tick that the other end is likely to be at now. */
  double theirTick(double now, int ticksPerSecond) {
    return theirTick
        + (Math.min(now - heardAt, MAX_AGE_SECONDS) + roundTripSeconds / 2) * ticksPerSecond;
  }

  /** Returns the bodies of one or more packets, with each player's inputs up to a given tick. */
  List<byte[]> write(long tick, double now, IntToLongFunction sentUpTo) {
    List<byte[]> bodies = new ArrayList<>();
    FrameWriter out = head(tick, now);
    for (int player = 0; player < log.players(); player++) {
      long end = sentUpTo.applyAsLong(player);
      for (long at = acknowledged[player]; at < end && bodies.size() < MAX_PACKETS; ) {
        at = writeStream(player, at, end, tick, out);
        if (at < end) {
          bodies.add(out.toBytes());
          out = head(tick, now);
        }
      }
    }
    bodies.add(out.toBytes());
    return bodies;
  }

  void read(Frame in, boolean isNewest, double now, Rights rights) throws ProtocolException {
    long tick = in.varint("a tick", Wire.MAX_TICK);
    long millis = in.varint("a time", Wire.MAX_TICK);
    long echo = in.varint("a time, plus one,", Wire.MAX_TICK) - 1;
    long complete = Long.MAX_VALUE;
    for (int player = 0; player < log.players(); player++) {
      long end = tick + in.signed();
      complete = Math.min(complete, end);
      // A guest's own inputs are ahead of the host's copy.
      acknowledged[player] = Math.max(acknowledged[player], Math.min(end, log.end(player)));
    }
    if (isNewest) {
      theirComplete = complete;
      theirTick = tick;
      theirMillis = millis;
      heardAt = now;
      if (echo >= 0) {
        double sample = Math.max(0, Math.min(MAX_MILLIS, millisOf(now) - echo)) / 1000.0;
        roundTripSeconds += roundTripSeconds == 0 ? sample : (sample - roundTripSeconds) / 8;
      }
    }
    while (in.hasMore()) {
      int player = (int) in.varint("a player", log.players() - 1);
      readStream(player, tick + in.signed(), rights.takenUpTo(player), in);
    }
  }

  private FrameWriter head(long tick, double now) {
    // The echo is moved on by the time that it has waited here.
    long echo = theirMillis < 0 ? 0 : theirMillis + millisOf(now - heardAt) + 1;
    FrameWriter out = new FrameWriter().varint(tick).varint(millisOf(now)).varint(echo);
    for (int player = 0; player < log.players(); player++) {
      out.signed(log.end(player) - tick);
    }
    return out;
  }

  /** Writes as many runs of equal inputs as fit, and returns the tick that it came to. */
  private long writeStream(int player, long from, long end, long tick, FrameWriter out) {
    long at = from;
    while (at < end
        && out.size() + RUN_OVERHEAD + log.at(player, at).encoded.length <= Seal.MAX_BODY_BYTES) {
      if (at == from) {
        out.varint(player).signed(from - tick);
      }
      Input<I> input = log.at(player, at);
      int count = 1;
      while (at + count < end && count < MAX_RUN && log.at(player, at + count).equals(input)) {
        count++;
      }
      out.varint(count).raw(input.encoded);
      at += count;
    }
    if (at > from) {
      out.varint(0);
    }
    return at;
  }

  private void readStream(int player, long from, long takenUpTo, Frame in)
      throws ProtocolException {
    long at = from;
    for (long count = runLength(in); count > 0; at += count, count = runLength(in)) {
      if (at <= log.end(player) && log.end(player) < at + count) {
        Input<I> input = log.format.read(in);
        if (isHost && input.value == null) {
          throw Frame.malformed("only the host says that a seat is empty");
        }
        log.fill(player, Math.min(at + count, takenUpTo), input);
      } else {
        InputFormat.skip(in);
      }
    }
  }

  private static long runLength(Frame in) throws ProtocolException {
    return in.varint("the length of a run", MAX_RUN);
  }

  private static long millisOf(double seconds) {
    return Math.round(seconds * 1000);
  }
}

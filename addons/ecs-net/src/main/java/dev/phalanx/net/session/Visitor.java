package dev.phalanx.net.session;

import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;

/** A guest, as the host sees it. */
final class Visitor<I> {
  static final long NEVER = Long.MAX_VALUE;

  final Line line;
  final int player;
  final Seal seal;
  final Exchange<I> exchange;
  final double joinedAt;

  /** Where its newest packet came from. Nothing is sent until one has proved the address. */
  @Nullable SocketAddress address;

  double heardAt;
  boolean isReady;

  /** The first tick whose input is its own to give. */
  long playsFrom = NEVER;

  /** The end of its inputs when the host last did not have to wait for them, and when that was. */
  long owedTick;

  double owingSince;

  /** The latest checkpoint at which it had the host's state. */
  long agreedAt;

  /** The checkpoint at which it does not, until it has been sent the host's. */
  long mismatchAt = NEVER;

  boolean owesReport;
  double healedAt = Double.NEGATIVE_INFINITY;

  Visitor(Line line, int player, Seal seal, Exchange<I> exchange, long checkpoint, double now) {
    this.line = line;
    this.player = player;
    this.seal = seal;
    this.exchange = exchange;
    agreedAt = checkpoint;
    joinedAt = now;
    heardAt = now;
  }

  boolean plays() {
    return playsFrom != NEVER;
  }

  /** Returns the first tick for which it lacks someone's input. */
  long lacksFrom(InputLog<I> log) {
    long first = NEVER;
    for (int seat = 0; seat < log.players(); seat++) {
      if (exchange.acknowledged[seat] < sentUpTo(seat, NEVER)) {
        first = Math.min(first, exchange.acknowledged[seat]);
      }
    }
    return first;
  }

  /** Returns up to which tick it is sent a player's inputs, of those before {@code end}. */
  long sentUpTo(int seat, long end) {
    return seat == player ? Math.min(end, playsFrom) : end;
  }
}

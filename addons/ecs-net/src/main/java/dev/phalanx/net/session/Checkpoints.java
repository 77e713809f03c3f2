package dev.phalanx.net.session;

import static java.util.Objects.requireNonNull;

import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.Reasons;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * The host's side of finding desyncs: it sends its hashes, and its state to a guest that differs.
 */
final class Checkpoints<I> {
  /** Writing a snapshot is slow, and a guest must not be able to ask for one in every update. */
  private static final double SECONDS_BETWEEN_HEALS = 1;

  /** The latest that is confirmed, from which a newcomer starts. */
  long latest;

  private final Peer<I> host;
  private final Simulation<I> match;
  private long cutTick = -1;
  private List<ByteBuffer> cut = List.of();

  Checkpoints(Peer<I> host, Simulation<I> match) {
    this.host = host;
    this.match = match;
  }

  List<ByteBuffer> framesOf(long tick) {
    if (cutTick != tick) {
      cut = StatePieces.cut(tick, requireNonNull(match.states.at(tick)));
      cutTick = tick;
    }
    return cut;
  }

  void hear(Visitor<I> guest, Frame in) throws ProtocolException {
    long tick = in.varint("a checkpoint", latest);
    if (in.kind == Wire.MISMATCH) {
      guest.mismatchAt = Math.max(tick, guest.agreedAt);
      return;
    }
    guest.agreedAt = Math.max(guest.agreedAt, tick);
    if (in.kind == Wire.HEALED) {
      if (!guest.owesReport) {
        throw Frame.malformed("the guest was not healed");
      }
      guest.owesReport = false;
      Desync desync =
          new Desync(guest.player, tick, Reasons.printable(in.string(Reasons.MAX_CHARS)));
      host.failures.guard(() -> host.settings.listener().desynced(desync));
    }
  }

  void review(List<Visitor<I>> guests) {
    while (latest + match.states.checkEvery <= match.confirmed) {
      latest += match.states.checkEvery;
      cutTick = -1;
      cut = List.of();
      if (!guests.isEmpty() || host.recorder.isOn()) {
        long hash = requireNonNull(match.states.at(latest)).hash();
        host.recorder.hash(latest, hash);
        guests.forEach(guest -> guest.line.send(Wire.frame(Wire.HASH).varint(latest).int64(hash)));
      }
    }
    long wanted = latest;
    for (Visitor<I> guest : guests) {
      if (guest.mismatchAt != Visitor.NEVER
          && !guest.owesReport
          && host.now - guest.healedAt >= SECONDS_BETWEEN_HEALS) {
        guest.line.sendAll(framesOf(match.states.checkpointFrom(guest.mismatchAt)));
        guest.mismatchAt = Visitor.NEVER;
        guest.healedAt = host.now;
        guest.owesReport = true;
      }
      wanted = Math.min(wanted, guest.agreedAt + 1);
    }
    match.states.forget(match.confirmed, wanted);
  }
}

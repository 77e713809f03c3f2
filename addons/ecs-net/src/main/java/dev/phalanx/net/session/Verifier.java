package dev.phalanx.net.session;

import dev.phalanx.Snapshot;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.Reasons;
import java.net.ProtocolException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A guest's side of finding desyncs: it compares the host's hashes, and takes the host's state. */
final class Verifier<I> {
  private static final int MAX_WAITING_HASHES = 1 << 16;

  private final Peer<I> guest;
  private final Simulation<I> match;
  private final Line line;
  private final NavigableMap<Long, Long> hostHashes = new TreeMap<>();

  // The latest checkpoint that needs no more looking at.
  private long settled;

  private boolean awaitsCure;
  private @Nullable Snapshot cure;
  private long cureTick;

  Verifier(Peer<I> guest, Simulation<I> match, Line line) {
    this.guest = guest;
    this.match = match;
    this.line = line;
    settled = match.tick;
  }

  void takeHash(long tick, long hash) throws ProtocolException {
    if (tick <= settled
        || !match.states.isCheckpoint(tick)
        || hostHashes.size() >= MAX_WAITING_HASHES) {
      throw Frame.malformed("no hash is due for tick " + tick);
    }
    hostHashes.put(tick, hash);
    guest.recorder.hash(tick, hash);
  }

  void takeCure(long tick, Snapshot state) throws ProtocolException {
    if (!awaitsCure || tick <= settled) {
      throw Frame.malformed("no snapshot is due for tick " + tick);
    }
    cure = state;
    cureTick = tick;
  }

  void review() {
    if (cure != null && cureTick <= match.confirmed) {
      heal(cure);
    }
    long before = settled;
    while (!awaitsCure && !hostHashes.isEmpty() && hostHashes.firstKey() <= match.confirmed) {
      Map.Entry<Long, Long> host = hostHashes.pollFirstEntry();
      Snapshot own = match.states.at(host.getKey());
      if (own == null || own.hash() == host.getValue()) {
        settled = host.getKey();
      } else {
        awaitsCure = true;
        line.send(Wire.frame(Wire.MISMATCH).varint(host.getKey()));
      }
    }
    if (settled != before) {
      line.send(Wire.frame(Wire.AGREED).varint(settled));
    }
    match.states.forget(match.confirmed, settled + 1);
  }

  /** Returns the first tick that a cure could have it run again. */
  long replaysFrom() {
    return settled;
  }

  private void heal(Snapshot state) {
    Snapshot own = match.states.at(cureTick);
    String difference =
        Reasons.printable(
            own == null
                ? "the guest no longer had its state to compare"
                : Desync.explain(own, state));
    match.adopt(cureTick, state);
    hostHashes.headMap(cureTick, true).clear();
    settled = cureTick;
    awaitsCure = false;
    cure = null;
    line.send(Wire.frame(Wire.HEALED).varint(cureTick).string(difference));
    guest.failures.guard(
        () -> guest.settings.listener().desynced(new Desync(guest.player, cureTick, difference)));
  }
}

package dev.phalanx.net.session;

import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.Reasons;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.SocketAddress;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The host's guests: who gets in, what they say, and when one has to go. */
final class Guests<I> {
  private static final int MAX_FRAMES_PER_UPDATE = 64;

  /** As multiples of the timeout: how long a guest may take to catch up, and how far it may lag. */
  private static final int PATIENCE = 12;

  /** Twice the frames of the largest snapshot. */
  private static final int MAX_WAITING_FRAMES = 2 * (Wire.MAX_STATE_BYTES / Wire.MAX_FRAME_BYTES);

  final Reception reception;
  final List<Visitor<I>> all = new ArrayList<>();

  private final Peer<I> host;
  private final Settings<I> settings;
  private final Simulation<I> match;
  private final Checkpoints<I> checkpoints;
  private final SecureRandom random = new SecureRandom();

  Guests(Peer<I> host, Simulation<I> match, Checkpoints<I> checkpoints) {
    this.host = host;
    this.match = match;
    this.checkpoints = checkpoints;
    settings = host.settings;
    reception = new Reception(settings, host.failures);
  }

  @Nullable Visitor<I> at(int seat) {
    return all.stream().filter(guest -> guest.player == seat).findFirst().orElse(null);
  }

  void receive(Port port) {
    port.receive(this::receivePacket);
    for (Visitor<I> guest : List.copyOf(all)) {
      attend(guest, () -> receiveFrames(guest));
      String fault = faultOf(guest);
      if (fault != null) {
        drop(guest, fault);
      }
    }
    reception.receive(host.now).forEach(this::admit);
  }

  void flushLines() {
    for (Visitor<I> guest : List.copyOf(all)) {
      attend(guest, () -> host.bytesSent += guest.line.flush());
    }
  }

  List<byte[]> packetsFor(Visitor<I> guest) {
    return guest.exchange.write(
        match.tick,
        host.now,
        seat -> guest.sentUpTo(seat, Math.min(match.log.end(seat), host.lastTick)));
  }

  void drop(Visitor<I> guest, String reason) {
    if (all.remove(guest)) {
      host.failures.guard(() -> guest.line.close(packetsFor(guest), reason));
      host.failures.guard(() -> settings.listener().left(guest.player, Reasons.printable(reason)));
    }
  }

  private interface Talk {
    void run() throws IOException;
  }

  /** Whatever goes wrong with one guest ends only its own connection. */
  private void attend(Visitor<I> guest, Talk talk) {
    try {
      talk.run();
    } catch (IOException failure) {
      drop(guest, Reasons.of(failure));
    } catch (RuntimeException failure) {
      host.failures.add(failure);
      drop(guest, "The host failed.");
    }
  }

  private void admit(Reception.Applicant applicant) {
    int seat = applicant.seat() == Settings.ANY_SEAT ? firstFreeSeat() : applicant.seat();
    String refusal = host.endReason != null ? host.endReason : refusalOf(seat);
    if (refusal == null) {
      // The listener may also close the session.
      refusal = isAccepted(seat, applicant) ? host.endReason : "The host refused this guest.";
    }
    if (refusal == null) {
      welcome(applicant.line(), seat);
    } else {
      reception.refuse(applicant.line(), refusal);
    }
  }

  private void welcome(Line line, int seat) {
    byte[] key = new byte[Seal.KEY_BYTES];
    random.nextBytes(key);
    Seal seal = new Seal(random.nextLong() | 1, key, true);
    long first = checkpoints.latest;
    line.send(
        Wire.frame(Wire.WELCOME)
            .int64(seal.id)
            .raw(key)
            .varint(settings.players())
            .varint(settings.checkEvery())
            .varint(seat + 1)
            .varint(first));
    line.sendAll(checkpoints.framesOf(first));
    all.add(
        new Visitor<>(line, seat, seal, new Exchange<>(match.log, first, true), first, host.now));
    host.failures.guard(() -> settings.listener().joined(seat));
  }

  private int firstFreeSeat() {
    return IntStream.range(0, settings.players())
        .filter(this::isFree)
        .findFirst()
        .orElse(Settings.ANY_SEAT);
  }

  private boolean isFree(int seat) {
    return seat != host.player && at(seat) == null;
  }

  private @Nullable String refusalOf(int seat) {
    if (seat == Session.SPECTATOR) {
      return all.stream().filter(guest -> guest.player == seat).count() < settings.maxSpectators()
          ? null
          : "The host takes " + settings.maxSpectators() + " spectators.";
    } else if (seat == Settings.ANY_SEAT) {
      return "All " + settings.players() + " seats are taken.";
    } else if (seat >= settings.players()) {
      return "There is no seat " + seat + ". The last is " + (settings.players() - 1) + ".";
    }
    return isFree(seat)
        ? null
        : "Seat "
            + seat
            + " is taken. If its player has gone, it is free within "
            + settings.timeout()
            + ".";
  }

  private boolean isAccepted(int seat, Reception.Applicant applicant) {
    try {
      return settings
          .listener()
          .accepts(seat, applicant.token(), applicant.line().link.remoteAddress());
    } catch (RuntimeException failure) {
      // A stranger's bytes must not be able to stop the host.
      Logger.getLogger("dev.phalanx.net.session")
          .log(Level.WARNING, "Refused a guest on whose token the listener threw.", failure);
      return false;
    }
  }

  private void receivePacket(byte[] packet, SocketAddress from) {
    long id = Seal.idOf(packet);
    for (Visitor<I> guest : all) {
      Frame body = guest.seal.id == id ? guest.seal.unwrap(packet) : null;
      if (body != null) {
        boolean isNewest = guest.seal.isNewest(packet);
        guest.address = isNewest ? from : guest.address;
        guest.heardAt = host.now;
        attend(guest, () -> readInputs(guest, body, isNewest));
        return;
      }
    }
  }

  private void readInputs(Visitor<I> guest, Frame body, boolean isNewest) throws ProtocolException {
    if (body.hasMore()) {
      guest.exchange.read(
          body,
          isNewest,
          host.now,
          seat -> {
            if (seat != guest.player || !guest.plays()) {
              throw new ProtocolException(
                  "The guest sent inputs for seat " + seat + ", in which it does not play.");
            }
            return match.tick + 4 * Settings.MAX_TICKS_AHEAD;
          });
    }
  }

  private void receiveFrames(Visitor<I> guest) throws IOException {
    for (int i = 0; i < MAX_FRAMES_PER_UPDATE; i++) {
      Frame in = guest.line.next(Wire.MAX_FRAME_BYTES);
      if (in == null) {
        return;
      }
      switch (in.kind) {
        case Wire.READY -> guest.isReady = true;
        case Wire.AGREED, Wire.MISMATCH, Wire.HEALED -> checkpoints.hear(guest, in);
        case Wire.PACKET -> readInputs(guest, in, false);
        case Wire.GOODBYE -> drop(guest, in.string(Reasons.MAX_CHARS));
        default -> throw Frame.malformed("a guest sends none of kind " + in.kind);
      }
      in.expectEnd();
    }
  }

  private @Nullable String faultOf(Visitor<I> guest) {
    double timeout = settings.timeoutSeconds();
    if (guest.plays()
        && (!host.isStalled
            || guest.owedTick != match.log.end(guest.player)
            || guest.owedTick > match.log.complete())) {
      guest.owedTick = match.log.end(guest.player);
      guest.owingSince = host.now;
    }
    if (host.now - guest.heardAt > timeout) {
      return "No UDP packet came from the guest for " + settings.timeout() + ".";
    } else if (guest.plays() && host.now - guest.owingSince > timeout) {
      return "The guest held the match up for " + settings.timeout() + ".";
    }
    boolean isLate = !guest.isReady && host.now - guest.joinedAt > PATIENCE * timeout;
    boolean lags =
        match.tick - guest.lacksFrom(match.log) > PATIENCE * timeout * settings.ticksPerSecond();
    return isLate || lags || guest.line.backlog() > MAX_WAITING_FRAMES
        ? "The guest did not keep up."
        : null;
  }
}

package dev.phalanx.net.session;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Snapshot;
import dev.phalanx.Timeline;
import dev.phalanx.gameplay.replication.Link;
import dev.phalanx.net.wire.Descriptions;
import dev.phalanx.net.wire.Frame;
import dev.phalanx.net.wire.Reasons;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.SocketAddress;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A peer that has joined a host. It starts from the host's snapshot and runs confirmed ticks, as a
 * spectator does, until the host says from which tick its seat is its own.
 */
final class Guest<I> extends Peer<I> {
  private static final int MAX_FRAMES_PER_UPDATE = 1024;
  private static final int MAX_BACKLOG = 1 << 20;

  /** How many known ticks one that does not guess keeps in hand, against jitter. */
  private static final int RESERVE = 3;

  /** What the host has said before its snapshot. */
  private record Welcome(Seal seal, int players, int checkEvery, long first) {}

  /** What there is once the world holds the match. */
  private record Joined<I>(Simulation<I> match, Exchange<I> exchange, Verifier<I> verifier) {}

  final Port port;

  private final Line line;
  private final SocketAddress host;
  private final StatePieces pieces = new StatePieces();
  private @Nullable Welcome welcome;
  private @Nullable Joined<I> joined;
  private long playsFrom = Visitor.NEVER;
  private double heardAt;
  private boolean hasPacket;
  private boolean isReady;

  Guest(
      Settings<I> settings,
      Timeline timeline,
      Recorder recorder,
      byte[] token,
      Link link,
      Datagrams datagrams,
      SocketAddress host) {
    super(settings, timeline, recorder);
    this.host = requireNonNull(host, "The host's address is null.");
    player = Session.SPECTATOR;
    port = new Port(datagrams);
    line = new Line(requireNonNull(link, "link is null"));
    line.send(
        Descriptions.write(
            settings.description(),
            Wire.hello().varint(settings.seat() - Settings.ANY_SEAT).bytes(token)));
  }

  @Override
  void receive() {
    port.receive((packet, from) -> receivePacket(packet));
    try {
      for (int i = 0; i < MAX_FRAMES_PER_UPDATE; i++) {
        Frame in = line.next(Wire.MAX_FRAME_BYTES);
        if (in == null) {
          break;
        }
        receiveFrame(in);
      }
      bytesSent += line.flush();
    } catch (IOException failure) {
      leave(Reasons.of(failure));
    }
    if (now - heardAt > settings.timeoutSeconds()) {
      leave(
          welcome == null
              ? "The host did not answer within " + settings.timeout() + "."
              : "No UDP packet came from the host for "
                  + settings.timeout()
                  + "."
                  + (hasPacket ? "" : " Check that its port is open for UDP as well as TCP."));
    }
  }

  private void receivePacket(byte[] packet) {
    Frame body = welcome == null ? null : welcome.seal().unwrap(packet);
    if (body != null && endReason == null) {
      heardAt = now;
      hasPacket = true;
      try {
        readInputs(body, requireNonNull(welcome).seal().isNewest(packet));
      } catch (ProtocolException failure) {
        leave(Reasons.of(failure));
      }
    }
  }

  private void readInputs(Frame body, boolean isNewest) throws ProtocolException {
    Joined<I> in = joined;
    if (in != null) {
      in.exchange()
          .read(
              body,
              isNewest,
              now,
              seat ->
                  Math.min(
                      in.match().tick + MAX_BACKLOG, seat == player ? playsFrom : Visitor.NEVER));
    }
  }

  private void receiveFrame(Frame in) throws IOException {
    if (in.kind == Wire.GOODBYE) {
      leave(in.string(Reasons.MAX_CHARS));
    } else if (welcome == null) {
      in.expectKind(Wire.WELCOME);
      welcome = readWelcome(in);
      heardAt = now;
    } else if (in.kind == Wire.PIECE) {
      pieces.add(in);
    } else if (joined == null) {
      in.expectKind(Wire.STATE);
      join(welcome, pieces.finish());
    } else {
      switch (in.kind) {
        case Wire.STATE -> joined.verifier().takeCure(Wire.tick(in), pieces.finish());
        case Wire.HASH -> joined.verifier().takeHash(Wire.tick(in), in.int64());
        case Wire.SEAT -> takeSeat(Wire.tick(in), joined);
        case Wire.PACKET -> readInputs(in, false);
        default -> throw Frame.malformed("a host sends none of kind " + in.kind);
      }
    }
  }

  private Welcome readWelcome(Frame in) throws ProtocolException {
    Seal seal = new Seal(in.int64(), in.raw(Seal.KEY_BYTES), false);
    int players = (int) in.varint("the number of players", Settings.MAX_PLAYERS);
    int checkEvery = (int) in.varint("the ticks between hashes", Settings.MAX_CHECK_EVERY);
    if (players == 0 || checkEvery == 0) {
      throw Frame.malformed("it has no players, or no ticks between hashes");
    }
    player = (int) in.varint("a seat, plus one,", players) - 1;
    return new Welcome(seal, players, checkEvery, Wire.tick(in));
  }

  private void join(Welcome told, Snapshot state) throws ProtocolException {
    try {
      timeline.rollBack(told.first(), state, () -> {});
    } catch (IllegalArgumentException refusal) {
      throw new ProtocolException("The games differ. " + refusal.getMessage());
    }
    Simulation<I> match =
        new Simulation<>(settings, timeline, told.players(), told.checkEvery(), told.first());
    Snapshot restored = requireNonNull(match.states.at(told.first()));
    // As when this game saves a field of a processor that the host's does not have.
    if (restored.hash() != state.hash()) {
      throw new ProtocolException(
          "The games differ, the guest's against the host's: "
              + Desync.explain(restored, state)
              + ".");
    }
    simulation = match;
    joined =
        new Joined<>(
            match,
            new Exchange<>(match.log, told.first(), false),
            new Verifier<>(this, match, line));
    recorder.begin(settings, match);
  }

  private void takeSeat(long tick, Joined<I> in) throws ProtocolException {
    if (player == Session.SPECTATOR || plays() || tick < in.match().log.end(player)) {
      throw Frame.malformed("no seat is due at tick " + tick);
    }
    playsFrom = tick;
    in.exchange().acknowledged[player] = tick;
  }

  /** Ends the session, having first run what is known, so that a match ends alike for all. */
  private void leave(String reason) {
    if (endReason == null && simulation != null) {
      runOut(simulation, 2 * Settings.MAX_TICKS_AHEAD);
    }
    end(reason);
  }

  private boolean plays() {
    return playsFrom != Visitor.NEVER;
  }

  @Override
  boolean hasStarted() {
    return joined != null && (plays() || joined.match().log.complete() > 0);
  }

  @Override
  double lead(Simulation<I> match) {
    return plays()
        ? match.tick - requireNonNull(joined).exchange().theirTick(now, settings.ticksPerSecond())
        : (double) (match.tick + RESERVE - match.log.complete());
  }

  @Override
  void author(Simulation<I> match, Supplier<? extends I> controls) {
    if (plays() && match.log.end(player) >= playsFrom) {
      sample(match, controls);
    }
  }

  @Override
  int maxPrediction() {
    return plays() && requireNonNull(simulation).log.end(player) >= playsFrom
        ? settings.maxPrediction()
        : 0;
  }

  @Override
  void review(Simulation<I> match) {
    Joined<I> in = requireNonNull(joined);
    in.verifier().review();
    match.log.forgetBefore(
        Math.min(
            in.verifier().replaysFrom(),
            plays() ? in.exchange().acknowledged[player] : Visitor.NEVER));
    // By the host's count, since a long backlog does not all come at once.
    if (!isReady && in.exchange().theirComplete() <= match.tick + RESERVE + pacer.slack() + 1) {
      isReady = true;
      line.send(Wire.frame(Wire.READY));
    }
  }

  @Override
  void sendPackets() {
    if (welcome != null) {
      bytesSent += port.send(packets(), welcome.seal(), host);
    }
  }

  /** While the snapshot is on its way, an empty packet shows that the guest is there. */
  private List<byte[]> packets() {
    Joined<I> in = joined;
    return in == null
        ? List.of(new byte[0])
        : in.exchange()
            .write(
                in.match().tick,
                now,
                seat -> seat == player && plays() ? in.match().log.end(seat) : 0);
  }

  @Override
  double roundTripSeconds() {
    return joined == null ? 0 : joined.exchange().roundTripSeconds;
  }

  @Override
  String closingReason() {
    return "The guest left.";
  }

  @Override
  void hangUp(String reason) {
    failures.guard(port.datagrams::close);
    line.close(joined == null ? List.of() : packets(), reason);
  }
}

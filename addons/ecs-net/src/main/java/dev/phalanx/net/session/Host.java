package dev.phalanx.net.session;

import dev.phalanx.Timeline;
import dev.phalanx.gameplay.replication.tcp.TcpListener;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The peer that all others connect to. It passes each guest's inputs on to the rest, and gives
 * those of empty seats, so all agree on the tick at which a player comes or goes.
 */
final class Host<I> extends Peer<I> {
  final Guests<I> guests;
  final Port port;

  /** What listens for links, if the session opened it. */
  @Nullable TcpListener listening;

  private final Simulation<I> match;
  private final Checkpoints<I> checkpoints;
  private boolean hasStarted;

  Host(Settings<I> settings, Timeline timeline, Recorder recorder, Datagrams datagrams) {
    super(settings, timeline, recorder);
    player = settings.seat() == Settings.ANY_SEAT ? 0 : settings.seat();
    port = new Port(datagrams);
    match = new Simulation<>(settings, timeline, settings.players(), settings.checkEvery(), 0);
    simulation = match;
    checkpoints = new Checkpoints<>(this, match);
    guests = new Guests<>(this, match, checkpoints);
    recorder.begin(settings, match);
  }

  @Override
  void receive() {
    guests.receive(port);
    seatThoseReady();
  }

  private void seatThoseReady() {
    List<Visitor<I>> ready =
        guests.all.stream()
            .filter(guest -> guest.isReady && guest.player != Session.SPECTATOR && !guest.plays())
            .collect(Collectors.toList());
    boolean wasUnderWay = hasStarted;
    hasStarted |= ready.size() + (player == Session.SPECTATOR ? 0 : 1) >= settings.startWith();
    for (int i = 0; hasStarted && i < ready.size(); i++) {
      Visitor<I> guest = ready.get(i);
      // Late enough for its first input to be here in time.
      long lead =
          wasUnderWay
              ? 1 + Math.round(guest.exchange.roundTripSeconds * settings.ticksPerSecond())
              : 0;
      match.log.fill(
          guest.player,
          match.tick + Math.min(lead, Settings.MAX_TICKS_AHEAD),
          settings.format().absent);
      guest.playsFrom = match.log.end(guest.player);
      guest.owingSince = now;
      guest.line.send(Wire.frame(Wire.SEAT).varint(guest.playsFrom));
    }
  }

  @Override
  boolean hasStarted() {
    return hasStarted;
  }

  @Override
  double lead(Simulation<I> ours) {
    return guests.all.stream()
        .filter(Visitor::plays)
        .mapToDouble(guest -> match.tick - guest.exchange.theirTick(now, settings.ticksPerSecond()))
        .reduce(0, Math::max);
  }

  @Override
  void author(Simulation<I> ours, Supplier<? extends I> controls) {
    if (player != Session.SPECTATOR) {
      sample(match, controls);
    }
    fillEmptySeats(match.tick + settings.inputDelay() + 1);
  }

  private void fillEmptySeats(long upTo) {
    for (int seat = 0; seat < settings.players(); seat++) {
      Visitor<I> guest = guests.at(seat);
      if (seat != player && (guest == null || !guest.plays())) {
        match.log.fill(seat, upTo, settings.format().absent);
      }
    }
  }

  @Override
  int maxPrediction() {
    return settings.maxPrediction();
  }

  @Override
  void review(Simulation<I> ours) {
    // The ticks that were guessed for a player who has gone are final too, even if no more are run.
    fillEmptySeats(match.tick);
    checkpoints.review(guests.all);
    match.log.forgetBefore(
        guests.all.stream()
            .mapToLong(guest -> guest.lacksFrom(match.log))
            .reduce(checkpoints.latest, Math::min));
    guests.flushLines();
  }

  @Override
  void sendPackets() {
    for (Visitor<I> guest : guests.all) {
      if (guest.address != null) {
        bytesSent += port.send(guests.packetsFor(guest), guest.seal, guest.address);
      }
    }
  }

  @Override
  double roundTripSeconds() {
    return guests.all.stream()
        .mapToDouble(guest -> guest.exchange.roundTripSeconds)
        .reduce(0, Math::max);
  }

  @Override
  String closingReason() {
    return "The host closed the session.";
  }

  @Override
  void hangUp(String reason) {
    guests.reception.close(reason);
    List.copyOf(guests.all).forEach(guest -> guests.drop(guest, reason));
    failures.guard(port.datagrams::close);
    if (listening != null) {
      listening.close();
    }
  }
}

package dev.phalanx.tests.model;

import dev.phalanx.Commands;
import dev.phalanx.Reservations;
import dev.phalanx.Signals;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/** Effects on a real world. The consumers are told of the handles and tickets that it gives out. */
record LiveEffects(
    Commands commands, Signals<Ping> pings, LongSupplier reservations, LongConsumer tickets)
    implements Effects {

  /** For code that reserves nothing. */
  LiveEffects(Commands commands, Signals<Ping> pings, LongConsumer tickets) {
    this(
        commands,
        pings,
        () -> {
          throw new AssertionError("This code takes no Reservations");
        },
        tickets);
  }

  static LiveEffects reserving(
      Commands commands, Signals<Ping> pings, Reservations reservations, Journal journal) {
    return new LiveEffects(
        commands,
        pings,
        () -> {
          long handle = reservations.reserve();
          journal.note(Journal.Topic.RESERVED, handle);
          return handle;
        },
        ticket -> journal.note(Journal.Topic.TICKETS, ticket));
  }

  @Override
  public void record(Change change) {
    change.recordIn(commands);
  }

  @Override
  public long reserve() {
    return reservations.getAsLong();
  }

  @Override
  public void send(long entity, Ping ping) {
    pings.send(entity, ping);
  }

  @Override
  public void broadcast(Ping ping) {
    pings.broadcast(ping);
  }

  @Override
  public long sendAfter(long entity, Ping ping, double seconds) {
    long ticket = pings.sendAfter(entity, ping, seconds);
    tickets.accept(ticket);
    return ticket;
  }

  @Override
  public void cancel(long ticket) {
    pings.cancel(ticket);
  }
}

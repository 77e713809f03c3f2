package dev.phalanx.internal.signal;

import dev.phalanx.Entities;
import dev.phalanx.Signals;
import dev.phalanx.Tick;
import dev.phalanx.internal.names.SourceName;

/**
 * The checks that all ways of sending share.
 *
 * @param <S> the signal
 */
public abstract non-sealed class Sender<S> implements Signals<S> {
  private final Class<S> type;
  private final Tick clock;

  Sender(Class<S> type, Tick clock) {
    this.type = type;
    this.clock = clock;
  }

  abstract void post(long addressee, Object signal);

  abstract long schedule(double due, long addressee, Object signal);

  @Override
  public final void send(long entity, S signal) {
    post(addressee(entity), check(signal));
  }

  @Override
  public final void broadcast(S signal) {
    post(SignalQueue.EVERYONE, check(signal));
  }

  @Override
  public final long sendAfter(long entity, S signal, double seconds) {
    return schedule(Timers.dueAfter(clock.time(), seconds), addressee(entity), check(signal));
  }

  private Object check(S signal) {
    if (signal == null) {
      throw new NullPointerException("The signal is null. Pass a " + SourceName.simple(type) + ".");
    }
    return type.cast(signal);
  }

  private static long addressee(long entity) {
    return entity == SignalQueue.EVERYONE ? Entities.NONE : entity;
  }
}

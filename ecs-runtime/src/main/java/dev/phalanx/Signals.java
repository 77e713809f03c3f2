package dev.phalanx;

import dev.phalanx.internal.signal.Sender;

/**
 * Sends one type of signal. Each receiver gets each signal once, at its next run.
 *
 * @param <S> the signal
 */
public sealed interface Signals<S> permits Sender {
  /** Sends a signal to one entity. */
  void send(long entity, S signal);

  /** Sends a signal to every entity that a receiver matches. */
  void broadcast(S signal);

  /**
   * Sends a signal at the first step by which the given world time has passed.
   *
   * @return a ticket for {@link #cancel}, never 0, and the same at any thread count
   */
  long sendAfter(long entity, S signal, double seconds);

  /** Withdraws a delayed signal of this type. Does nothing if it has been sent or withdrawn. */
  void cancel(long ticket);
}

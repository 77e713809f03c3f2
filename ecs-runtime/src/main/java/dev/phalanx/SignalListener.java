package dev.phalanx;

/**
 * Receives signals outside the world; see {@link World#subscribe}.
 *
 * @param <S> the signal
 */
@FunctionalInterface
public interface SignalListener<S> {
  /** Takes one signal. The entity may be dead, and is {@link Entities#NONE} for a broadcast. */
  void onSignal(long entity, S signal);
}

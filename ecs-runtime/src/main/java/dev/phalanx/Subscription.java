package dev.phalanx;

/** A registered listener or phase hook. */
public interface Subscription {
  /** Stops further calls. */
  void cancel();
}

package dev.phalanx;

import dev.phalanx.internal.world.Registration;

/** A registered listener or phase hook. */
public sealed interface Subscription permits Registration {
  /** Stops further calls. */
  void cancel();
}

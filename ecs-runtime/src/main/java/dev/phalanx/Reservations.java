package dev.phalanx;

import dev.phalanx.internal.change.Reserver;

/** Hands out entity handles ahead of their entities. Taking it counts as a write. */
public sealed interface Reservations permits Reserver {
  /**
   * Returns a handle for {@link Commands#build}. It is not alive until built, and is released at
   * the next flush if it never is.
   */
  long reserve();
}

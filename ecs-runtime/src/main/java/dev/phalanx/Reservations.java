package dev.phalanx;

/** Hands out entity handles ahead of their entities. Taking it counts as a write. */
public interface Reservations {
  /**
   * Returns a handle for {@link Commands#build}. It is not alive until built, and is released at
   * the next flush if it never is.
   */
  long reserve();
}

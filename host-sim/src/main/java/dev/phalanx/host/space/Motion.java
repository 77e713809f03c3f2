package dev.phalanx.host.space;

import dev.phalanx.annotations.Fragment;

/**
 * Linear velocity, and angular velocity in radians per second about the world's axes. Hosts inherit
 * it to predict between steps.
 */
@Fragment
public record Motion(float vx, float vy, float vz, float wx, float wy, float wz) {
  /** At rest. */
  public static final Motion NONE = new Motion(0, 0, 0, 0, 0, 0);
}

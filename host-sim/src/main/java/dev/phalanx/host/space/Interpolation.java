package dev.phalanx.host.space;

import dev.phalanx.annotations.Fragment;

/**
 * How the hosts on an entity are eased toward their true transforms.
 *
 * @param rate per second: after {@code t} seconds, {@code exp(-rate * t)} of an error is left
 * @param snapDistance an error larger than this is not eased but removed at once
 */
@Fragment
public record Interpolation(float rate, float snapDistance) {
  /** For anchors, and for hosts on entities that have none. */
  public static final Interpolation DEFAULT = new Interpolation(20, 5);

  /** Refuses NaN and negative numbers. */
  public Interpolation {
    if (!(rate >= 0 && snapDistance >= 0)) {
      throw new IllegalArgumentException(
          "Interpolation has the rate "
              + rate
              + " and the snap distance "
              + snapDistance
              + ". Give both as zero or more.");
    }
  }
}

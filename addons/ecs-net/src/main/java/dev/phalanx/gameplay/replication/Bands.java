package dev.phalanx.gameplay.replication;

import java.util.List;

/** The size of a bubble, and how often its rings are sent. */
final class Bands {
  /** The period of what is beyond the bubble. */
  static final int OUTSIDE = 0;

  /** The ring up to a distance. */
  record Band(double distance, int period) {}

  final double radius;
  private final double[] reachesSquared;
  private final int[] periods;

  Bands(List<Band> bands, double hysteresis) {
    int last = bands.size() - 1;
    radius = bands.get(last).distance();
    periods = bands.stream().mapToInt(Band::period).toArray();
    reachesSquared =
        bands.stream().mapToDouble(band -> band.distance() * band.distance()).toArray();
    reachesSquared[last] *= (1 + hysteresis) * (1 + hysteresis);
  }

  boolean admits(double distanceSquared) {
    return distanceSquared <= radius * radius;
  }

  /** Returns the period of an entity that has been admitted. */
  int periodAt(double distanceSquared) {
    for (int band = 0; band < periods.length; band++) {
      if (distanceSquared <= reachesSquared[band]) {
        return periods[band];
      }
    }
    return OUTSIDE;
  }
}

package dev.phalanx.gameplay.replication;

import java.util.List;
import java.util.stream.IntStream;

/** The size of a bubble, and how often its rings are sent. */
final class Bands {
  /** The period of what is beyond the bubble. */
  static final int OUTSIDE = 0;

  /** The ring up to a distance. */
  record Band(double distance, int period) {}

  /** How far a member may be: the radius, and the margin beyond it. */
  final double reach;

  private final double radius;
  private final double[] reachesSquared;
  private final int[] periods;

  Bands(List<Band> bands, double hysteresis) {
    int last = bands.size() - 1;
    radius = bands.get(last).distance();
    reach = radius * (1 + hysteresis);
    periods =
        IntStream.concat(bands.stream().mapToInt(Band::period), IntStream.of(OUTSIDE)).toArray();
    reachesSquared =
        bands.stream().mapToDouble(band -> band.distance() * band.distance()).toArray();
    reachesSquared[last] *= (1 + hysteresis) * (1 + hysteresis);
  }

  boolean admits(double distanceSquared) {
    return distanceSquared <= radius * radius;
  }

  /** Returns the period of an entity that has been admitted. */
  int periodAt(double distanceSquared) {
    // With no branch, since which band an entity is in is as good as random.
    int band = 0;
    for (double reachSquared : reachesSquared) {
      band += distanceSquared <= reachSquared ? 0 : 1;
    }
    return periods[band];
  }
}

package dev.phalanx.gameplay.replication;

import java.util.Arrays;

/**
 * What a scan has found near one viewer. Looking each up at once would jump between the tables of
 * all bubbles, so they are gathered first.
 */
final class Sightings {
  private long[] entities = new long[64];
  private double[] distancesSquared = new double[64];
  private int count;

  void add(long entity, double distanceSquared) {
    if (count == entities.length) {
      entities = Arrays.copyOf(entities, 2 * count);
      distancesSquared = Arrays.copyOf(distancesSquared, 2 * count);
    }
    entities[count] = entity;
    distancesSquared[count++] = distanceSquared;
  }

  void moveTo(Members members, Bands bands) {
    int found = count;
    count = 0;
    for (int i = 0; i < found; i++) {
      double distanceSquared = distancesSquared[i];
      members.place(entities[i], bands.periodAt(distanceSquared), bands.admits(distanceSquared));
    }
  }
}

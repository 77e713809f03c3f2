package dev.phalanx.gameplay.replication;

import java.util.Arrays;
import java.util.Set;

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

  /** Places the members, and admits the announced and up to a number of other newcomers. */
  void moveTo(Members members, Bands bands, Set<Long> announced, int newcomers) {
    int found = count;
    count = 0;
    int room = newcomers;
    for (int i = 0; i < found; i++) {
      double distanceSquared = distancesSquared[i];
      boolean mayEnter =
          bands.admits(distanceSquared) && (room > 0 || announced.contains(entities[i]));
      room -= members.place(entities[i], bands.periodAt(distanceSquared), mayEnter) ? 1 : 0;
    }
  }
}

package dev.phalanx.gameplay.replication;

import dev.phalanx.inspect.Inspector;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the entities that have come into bubbles. Each update sweeps a fixed number of the world's
 * slots, and tests them against a hashed grid of the cells that bubbles touch.
 */
final class Discovery {
  private static final int BATCH = 1024;
  private static final int BUCKET_BITS = 13;
  private static final int CELLS_PER_BUBBLE = 9;

  private final Inspector inspector;
  private final Locator locator;
  private final Bands bands;
  private final int slotsPerUpdate;
  private final double cellsPerUnit;
  private final Set<Long> announced = new LinkedHashSet<>();
  private final long[] entities = new long[BATCH];
  private final double[][] byAxis = new double[3][BATCH];
  private final Place place = new Place();

  // Chains of marks, each stored plus one. Mark m is of the bubble at m / CELLS_PER_BUBBLE.
  private final int[] firstMarks = new int[1 << BUCKET_BITS];
  private int[] nextMarks = {};
  private int nextSlot;

  Discovery(Inspector inspector, Locator locator, Bands bands, int slotsPerUpdate) {
    this.inspector = inspector;
    this.locator = locator;
    this.bands = bands;
    this.slotsPerUpdate = slotsPerUpdate;
    // A little wider than the radius, so that rounding cannot put the rim two cells away.
    cellsPerUnit = 0.99 / bands.radius;
  }

  void announce(long entity) {
    announced.add(entity);
  }

  void run(List<Bubble> bubbles) {
    if (!bubbles.isEmpty()) {
      mark(bubbles);
      for (long entity : locator.everywhere()) {
        if (!locator.isHidden(entity)) {
          bubbles.forEach(bubble -> bubble.admit(entity));
        }
      }
      for (Bubble bubble : bubbles) {
        if (bubble.viewer != null) {
          announce(bubble.viewer.entity);
        }
      }
      for (long entity : announced) {
        locator.read(entity, place);
        offer(entity, bubbles);
      }
      sweep(bubbles);
    }
    announced.clear();
  }

  private void mark(List<Bubble> bubbles) {
    Arrays.fill(firstMarks, 0);
    int marks = bubbles.size() * CELLS_PER_BUBBLE;
    if (nextMarks.length < marks) {
      nextMarks = new int[2 * marks];
    }
    for (int mark = 0; mark < marks; mark++) {
      Place centre = bubbles.get(mark / CELLS_PER_BUBBLE).centre;
      if (centre.isFinite()) {
        int bucket = bucket(cell(centre.x) + mark % 3 - 1, cell(centre.y) + mark / 3 % 3 - 1);
        nextMarks[mark] = firstMarks[bucket];
        firstMarks[bucket] = mark + 1;
      }
    }
  }

  private void sweep(List<Bubble> bubbles) {
    for (int left = slotsPerUpdate; left > 0; ) {
      int wanted = Math.min(left, BATCH);
      int count = inspector.readSlots(nextSlot, wanted, entities);
      locator.read(entities, count, byAxis);
      for (int i = 0; i < count; i++) {
        if (!Double.isNaN(byAxis[0][i])) {
          place.set(byAxis[0][i], byAxis[1][i], byAxis[2][i]);
          offer(entities[i], bubbles);
        }
      }
      nextSlot += count;
      left -= count;
      if (inspector.readSlots(nextSlot, 1, entities) == 0) {
        nextSlot = 0;
        return;
      }
    }
  }

  private void offer(long entity, List<Bubble> bubbles) {
    int first = firstMarks[bucket(cell(place.x), cell(place.y))];
    for (int mark = first - 1; mark >= 0; mark = nextMarks[mark] - 1) {
      Bubble bubble = bubbles.get(mark / CELLS_PER_BUBBLE);
      if (bands.admits(bubble.centre.distanceSquared(place.x, place.y, place.z))
          && !locator.isHidden(entity)) {
        bubble.admit(entity);
      }
    }
  }

  private long cell(double coordinate) {
    return (long) Math.floor(coordinate * cellsPerUnit);
  }

  private static int bucket(long column, long row) {
    return (int)
        ((column * 0x9E3779B97F4A7C15L + row * 0xC2B2AE3D27D4EB4FL) >>> (Long.SIZE - BUCKET_BITS));
  }
}

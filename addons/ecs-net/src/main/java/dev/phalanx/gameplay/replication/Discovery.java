package dev.phalanx.gameplay.replication;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds where the members of bubbles are, and admits newcomers. Each update scans the positions in
 * the box around all bubbles, and tests them against a hashed grid of the cells that bubbles touch.
 */
final class Discovery {
  private static final int CELLS_PER_REACH = 3;
  private static final int BUCKETS_PER_BUBBLE = 512;
  private static final int MAX_BUCKET_BITS = 20;

  private final Locator locator;
  private final Bands bands;
  private final int newcomers;
  private final Set<Long> announced = new HashSet<>();
  // A little more than the bands' own, so that rounding cannot leave the rim out.
  private final double reach;
  private final double cellsPerUnit;
  private final double[] min = new double[3];
  private final double[] max = new double[3];

  // Each bucket has a chain of marks, which count from 1, and each mark names a bubble.
  private int[] firstMarks = {};
  private int[] nextMarks = new int[64];
  private Bubble[] marked = new Bubble[64];
  private int marks;
  private int bucketShift;

  // Those of a block whose cell is marked, each with its first mark.
  private int[] candidates = {};
  private int[] candidateMarks = {};

  Discovery(Locator locator, Bands bands, int newcomers) {
    this.newcomers = newcomers;
    this.locator = locator;
    this.bands = bands;
    reach = 1.001 * bands.reach;
    cellsPerUnit = CELLS_PER_REACH / reach;
  }

  void announce(long entity) {
    announced.add(entity);
  }

  void run(List<Bubble> bubbles) {
    if (!bubbles.isEmpty()) {
      fill(bubbles);
    }
    announced.clear();
  }

  private void fill(List<Bubble> bubbles) {
    long[] everywhere =
        Arrays.stream(locator.everywhere()).filter(entity -> !locator.isHidden(entity)).toArray();
    scan(bubbles);
    for (Bubble bubble : bubbles) {
      bubble.members.forgetPlaces();
      bubble.sightings.moveTo(bubble.members, bands, announced, newcomers);
      for (long entity : everywhere) {
        bubble.members.place(entity, 1, true);
      }
    }
  }

  private void scan(List<Bubble> bubbles) {
    clearMarks(bubbles.size());
    for (Bubble bubble : bubbles) {
      if (bubble.centre.isFinite()) {
        mark(bubble);
      }
    }
    if (marks == 0) {
      return;
    }
    // Viewers go first, so that none waits behind its own bubble.
    for (Bubble bubble : bubbles) {
      Place at = bubble.viewerPlace;
      if (bubble.viewer != null && at.isFinite()) {
        announce(bubble.viewer.entity);
        offer(bubble.viewer.entity, at.x, at.y, at.z, firstMarkAt(at.x, at.y));
      }
    }
    locator.scan(min, max, this::offerAll);
    Arrays.fill(marked, 0, marks + 1, null);
  }

  private void clearMarks(int bubbles) {
    int wanted = Long.SIZE - Long.numberOfLeadingZeros((long) bubbles * BUCKETS_PER_BUBBLE - 1);
    int bits = Math.min(wanted, MAX_BUCKET_BITS);
    if (firstMarks.length == 1 << bits) {
      Arrays.fill(firstMarks, 0);
    } else {
      firstMarks = new int[1 << bits];
    }
    bucketShift = Long.SIZE - bits;
    marks = 0;
    Arrays.fill(min, Double.POSITIVE_INFINITY);
    Arrays.fill(max, Double.NEGATIVE_INFINITY);
  }

  private void mark(Bubble bubble) {
    Place centre = bubble.centre;
    widenBox(0, centre.x);
    widenBox(1, centre.y);
    widenBox(2, centre.z);
    long left = cell(centre.x - reach);
    long bottom = cell(centre.y - reach);
    for (long column = cell(centre.x + reach) - left; column >= 0; column--) {
      for (long row = cell(centre.y + reach) - bottom; row >= 0; row--) {
        if (++marks == marked.length) {
          marked = Arrays.copyOf(marked, 2 * marks);
          nextMarks = Arrays.copyOf(nextMarks, 2 * marks);
        }
        int bucket = bucket(left + column, bottom + row);
        marked[marks] = bubble;
        nextMarks[marks] = firstMarks[bucket];
        firstMarks[bucket] = marks;
      }
    }
  }

  private void widenBox(int axis, double centre) {
    min[axis] = Math.min(min[axis], centre - reach);
    max[axis] = Math.max(max[axis], centre + reach);
  }

  private void offerAll(long[] entities, double[][] byAxis, int count) {
    double[] xs = byAxis[0];
    double[] ys = byAxis[1];
    for (int i = 0, found = pickCandidates(xs, ys, count); i < found; i++) {
      int at = candidates[i];
      offer(entities[at], xs[at], ys[at], byAxis.length > 2 ? byAxis[2][at] : 0, candidateMarks[i]);
    }
  }

  // With no branch, since which entities are near is as good as random.
  private int pickCandidates(double[] xs, double[] ys, int count) {
    if (candidates.length < count) {
      candidates = new int[xs.length];
      candidateMarks = new int[xs.length];
    }
    int found = 0;
    for (int i = 0; i < count; i++) {
      int first = firstMarkAt(xs[i], ys[i]);
      candidates[found] = i;
      candidateMarks[found] = first;
      found += -first >>> 31;
    }
    return found;
  }

  private void offer(long entity, double x, double y, double z, int firstMark) {
    boolean isShown = false;
    for (int mark = firstMark; mark != 0; mark = nextMarks[mark]) {
      Bubble bubble = marked[mark];
      double distanceSquared = bubble.centre.distanceSquared(x, y, z);
      if (distanceSquared <= reach * reach) {
        if (!isShown && locator.isHidden(entity)) {
          return;
        }
        isShown = true;
        bubble.sightings.add(entity, distanceSquared);
      }
    }
  }

  private int firstMarkAt(double x, double y) {
    return firstMarks[bucket(cell(x), cell(y))];
  }

  private long cell(double coordinate) {
    return (long) Math.floor(coordinate * cellsPerUnit);
  }

  private int bucket(long column, long row) {
    return (int) ((column * 0x9E3779B97F4A7C15L + row * 0xC2B2AE3D27D4EB4FL) >>> bucketShift);
  }
}

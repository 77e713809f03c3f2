package dev.phalanx.internal.grid;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nearest points. It sweeps ever wider rings of cells, and keeps the best so far in a
 * heap with the worst on top. Once the heap is full, that one's distance narrows the circle.
 */
public final class NearestSearch extends Search {
  // Large, because the first finds in a ring rule out most of the rest of it.
  private static final int GROWTH = 16;

  // Beside the hits.
  private float[] distances = {};
  private int wanted;
  private @Nullable IntPredicate test;

  public NearestSearch(Grid grid) {
    super(grid);
  }

  /** Returns the number of {@link #hits}: closest first, then by handle. The centre is folded. */
  public int run(float x, float y, float z, float radius, int k, @Nullable IntPredicate test) {
    start(x, y, z, radius);
    wanted = k;
    this.test = test;
    if (k > 0) {
      visitImages();
    }
    for (int last = count - 1; last > 0; last--) {
      int worst = hits[0];
      sink(hits[last], distances[last], last);
      hits[last] = worst;
    }
    return count;
  }

  @Override
  public void releaseSpareMemory() {
    super.releaseSpareMemory();
    distances = distances.length > hits.length ? new float[0] : distances;
  }

  @Override
  void visit(Block block) {
    for (int done = -1, far = 1;
        !sweep(block, done, far);
        far = Math.min(far, ALL_CELLS / GROWTH) * GROWTH) {
      done = far;
    }
  }

  @Override
  void scan(int from, int to) {
    for (int point = from; point < to; point++) {
      float distance = distanceSquared(point);
      if (distance <= limit && isShortWay(point) && wouldEnter(point, distance) && passes(point)) {
        add(point, distance);
      }
    }
  }

  @Override
  void scanSpot(int from, int to) {
    float distance = distanceSquared(from);
    for (int point = from; point < to && wouldEnter(point, distance); point++) {
      if (passes(point)) {
        add(point, distance);
      }
    }
  }

  private boolean wouldEnter(int point, float distance) {
    return count < wanted || isNearer(point, distance, hits[0], distances[0]);
  }

  private boolean passes(int point) {
    return test == null || test.test(point);
  }

  private void add(int point, float distance) {
    if (count < wanted) {
      makeRoom(count + 1);
      distances = count < distances.length ? distances : Arrays.copyOf(distances, hits.length);
      rise(point, distance, count++);
    } else {
      sink(point, distance, count);
    }
    if (count == wanted) {
      narrow(distances[0], (float) Math.sqrt(distances[0]));
    }
  }

  private void rise(int point, float distance, int from) {
    int at = from;
    for (int up = (at - 1) / 2;
        at > 0 && isNearer(hits[up], distances[up], point, distance);
        up = (at - 1) / 2) {
      put(at, hits[up], distances[up]);
      at = up;
    }
    put(at, point, distance);
  }

  /** Replaces the top of a heap of this size. */
  private void sink(int point, float distance, int size) {
    int at = 0;
    for (int down = 1; down < size; at = down, down = 2 * at + 1) {
      if (down + 1 < size
          && isNearer(hits[down], distances[down], hits[down + 1], distances[down + 1])) {
        down++;
      }
      if (isNearer(hits[down], distances[down], point, distance)) {
        break;
      }
      put(at, hits[down], distances[down]);
    }
    put(at, point, distance);
  }

  private void put(int at, int point, float distance) {
    hits[at] = point;
    distances[at] = distance;
  }

  private boolean isNearer(int point, float distance, int other, float otherDistance) {
    return distance < otherDistance
        || (distance == otherDistance && points.entities[point] < points.entities[other]);
  }
}

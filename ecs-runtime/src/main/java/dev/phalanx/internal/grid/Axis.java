package dev.phalanx.internal.grid;

import java.util.Arrays;

/**
 * Cuts one axis into cells. The first and last reach to infinity, so every point has a cell, and a
 * higher coordinate never has a lower cell, however it is rounded.
 */
final class Axis {
  // Within this, subtracting the origin overflows only for what belongs in an outer cell.
  private static final double FARTHEST = 1e30;
  private static final int SAMPLES = 64;
  private static final int OUTLYING_SAMPLES = 3;
  // 2^32 over the golden ratio: its multiples spread evenly, whatever pattern the points have.
  private static final int SPREAD = 0x9E3779B9;

  /** The stretch that is to be cut. */
  float low;

  float high;
  int count = 1;

  private final int axis;
  private float origin;
  private float cellsPerUnit = 1;
  private double cellSize = 1;
  private float[] samples = {};

  Axis(int axis) {
    this.axis = axis;
  }

  int cell(float coordinate) {
    return Math.max(0, Math.min(count - 1, (int) ((coordinate - origin) * cellsPerUnit)));
  }

  int cellOf(Points points, int point) {
    return cell(points.coordinate(point, axis));
  }

  /** Returns the cell some way from another, or the outer one on that side. */
  int towards(int cell, int way) {
    return Math.max(0, Math.min(count - 1, cell + way));
  }

  /** Returns no more than the distance from a coordinate to any point in a cell. */
  double gap(float coordinate, int cell) {
    double at = ((double) coordinate - origin) * cellsPerUnit;
    double cells =
        at < cell ? (cell == 0 ? 0 : cell - at) : (cell == count - 1 ? 0 : at - cell - 1);
    double sure = cells - 1e-6 * (cell + 1);
    return sure > 0 ? sure * cellSize : 0;
  }

  /** Takes the stretch that holds the listed coordinates exactly. */
  void span(Points points, int[] list, int from, int to) {
    low = points.coordinate(list[from], axis);
    high = low;
    for (int i = from + 1; i < to; i++) {
      float coordinate = points.coordinate(list[i], axis);
      low = coordinate < low ? coordinate : low;
      high = coordinate > high ? coordinate : high;
    }
  }

  /** Takes the stretch that holds the crowd, judged by a sample. Outliers do not widen it. */
  void spanCrowd(Points points) {
    int size = points.size;
    int taken = Math.min(size, SAMPLES);
    samples = samples.length == 0 ? new float[SAMPLES] : samples;
    for (int i = 0; i < taken; i++) {
      int point = taken == size ? i : (int) ((Integer.toUnsignedLong(i * SPREAD) * size) >>> 32);
      samples[i] = points.coordinate(point, axis);
    }
    Arrays.sort(samples, 0, taken);
    int first = taken * OUTLYING_SAMPLES / SAMPLES;
    int last = Math.max(0, taken - 1 - first);
    double width = (double) samples[last] - samples[first];
    while (first > 0 && samples[first] - samples[first - 1] <= width / 2) {
      first--;
    }
    while (last < taken - 1 && samples[last + 1] - samples[last] <= width / 2) {
      last++;
    }
    // The crowd's edge lies a little beyond the sample's.
    low = (float) within(samples[first] - width / 12);
    high = (float) within(samples[last] + width / 12);
  }

  double length() {
    return within(high) - within(low);
  }

  double countOf(double size) {
    return length() == 0 ? 1 : Math.floor(length() / size) + 2;
  }

  /** Cells start at multiples of their size, so a point's cell changes only if the point moves. */
  void cut(double size) {
    count = (int) countOf(size);
    origin = (float) (Math.floor(within(low) / size) * size);
    cellsPerUnit = (float) (1 / size);
    cellSize = 1.0 / cellsPerUnit;
  }

  private static double within(double coordinate) {
    return Math.max(-FARTHEST, Math.min(FARTHEST, coordinate));
  }
}

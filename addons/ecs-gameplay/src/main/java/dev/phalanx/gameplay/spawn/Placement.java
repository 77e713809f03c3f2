package dev.phalanx.gameplay.spawn;

import static java.util.Objects.requireNonNull;

import java.util.Random;

/** Chooses a spot for each entity of a wave. The built-in ones give the same on any JDK. */
@FunctionalInterface
public interface Placement {
  /**
   * Returns one spot. It is called for each index below the count, in order.
   *
   * @param random seeded by the spawner
   */
  Spot spot(int index, int count, Random random);

  /** Scatters evenly over the box between two opposite corners, which may be flat. */
  static Placement box(Spot corner, Spot opposite) {
    requireNonNull(corner, "corner is null");
    requireNonNull(opposite, "opposite is null");
    return (index, count, random) ->
        new Spot(
            between(corner.x(), opposite.x(), random),
            between(corner.y(), opposite.y(), random),
            between(corner.z(), opposite.z(), random));
  }

  /** Scatters evenly over a disc in the x-y plane. */
  static Placement circle(Spot centre, float radius) {
    requireNonNull(centre, "centre is null");
    checkLength("radius", radius);
    return (index, count, random) -> {
      double distance = radius * Math.sqrt(random.nextDouble());
      double angle = 2 * Math.PI * random.nextDouble();
      return new Spot(
          (float) (centre.x() + distance * StrictMath.cos(angle)),
          (float) (centre.y() + distance * StrictMath.sin(angle)),
          centre.z());
    };
  }

  /** Fills a grid in the x-y plane, row by row, that is as near to a square as the count allows. */
  static Placement grid(Spot centre, float spacing) {
    requireNonNull(centre, "centre is null");
    checkLength("spacing", spacing);
    return (index, count, random) ->
        cell(centre, spacing, (int) Math.ceil(Math.sqrt(count)), index, count);
  }

  /** Fills a grid in the x-y plane, row by row, with a fixed number of columns along x. */
  static Placement grid(Spot centre, float spacing, int columns) {
    requireNonNull(centre, "centre is null");
    checkLength("spacing", spacing);
    if (columns < 1) {
      throw new IllegalArgumentException("A grid has " + columns + " columns. Give at least 1.");
    }
    return (index, count, random) -> cell(centre, spacing, Math.min(columns, count), index, count);
  }

  private static Spot cell(Spot centre, float spacing, int columns, int index, int count) {
    int row = index / columns;
    int lastRow = (count - 1) / columns;
    return new Spot(
        (float) (centre.x() + spacing * (index % columns - (columns - 1) / 2.0)),
        (float) (centre.y() + spacing * (row - lastRow / 2.0)),
        centre.z());
  }

  private static float between(double from, double to, Random random) {
    return (float) (from + (to - from) * random.nextDouble());
  }

  private static void checkLength(String name, float length) {
    if (!Float.isFinite(length) || length < 0) {
      throw new IllegalArgumentException(
          "The " + name + " is " + length + ". Give a finite length, zero or more.");
    }
  }
}

package dev.phalanx.examples.plaza;

import dev.phalanx.annotations.Subsystem;
import dev.phalanx.gameplay.spawn.Spot;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A grid of blocks, each a square with half a road around it. Crossings join the squares. */
@Subsystem
public final class City {
  static final float SQUARE = 40;
  static final float ROAD = 8;
  static final float BLOCK = SQUARE + ROAD;
  static final float CROSSING = 12;

  private static final int MAX_PEDESTRIANS = 10_000_000;
  private static final double PEDESTRIANS_PER_BLOCK = 340;
  private static final double LIGHT_CYCLE = 32;
  private static final double GREEN_SECONDS = 7;
  private static final double PATROL_SPEED = 7;

  final int columns;
  final int rows;

  private City(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
  }

  /** Lays out three blocks by two, or as many times that as the crowd needs. */
  static City toHold(int pedestrians) {
    if (pedestrians > MAX_PEDESTRIANS) {
      throw new IllegalArgumentException(
          "The city holds at most " + MAX_PEDESTRIANS + " pedestrians, not " + pedestrians + ".");
    }
    int scale = (int) Math.ceil(Math.sqrt(pedestrians / (6 * PEDESTRIANS_PER_BLOCK)));
    return new City(3 * scale, 2 * scale);
  }

  public float width() {
    return columns * BLOCK;
  }

  public float height() {
    return rows * BLOCK;
  }

  /** Returns where the stalls stand. */
  public List<Position> stalls() {
    return IntStream.range(0, columns * rows)
        .mapToObj(
            block ->
                new Position(
                    centre(block % columns * BLOCK), centre(Math.floorDiv(block, columns) * BLOCK)))
        .toList();
  }

  /** Returns whether the crossings that lead east and west, or the others, may be entered. */
  public static boolean isGreen(boolean eastWest, double time) {
    return (time + (eastWest ? 0 : LIGHT_CYCLE / 2)) % LIGHT_CYCLE < GREEN_SECONDS;
  }

  /**
   * Returns the siren of the police car, which drives east along the middle road, over and over.
   */
  public Siren patrol(double time) {
    return new Siren((float) (time * PATROL_SPEED % width()), height() / 2);
  }

  /** Keeps a coordinate on the square that holds the goal's, or on a crossing within the city. */
  public static float confine(float coordinate, Leg leg, float goal, float citySize) {
    if (leg == Leg.CROSSING) {
      return Math.max(0, Math.min(citySize, coordinate));
    }
    float centre = centre(goal);
    return Math.max(centre - SQUARE / 2, Math.min(centre + SQUARE / 2, coordinate));
  }

  /** Returns the middle of the block that a coordinate lies in. */
  static float centre(float coordinate) {
    return ((int) (coordinate / BLOCK) + 0.5f) * BLOCK;
  }

  boolean contains(float x, float y) {
    return x >= 0 && x < width() && y >= 0 && y < height();
  }

  Spot anySpot(Random random) {
    return new Spot(
        random.nextInt(columns) * BLOCK + ROAD / 2 + random.nextFloat() * SQUARE,
        random.nextInt(rows) * BLOCK + ROAD / 2 + random.nextFloat() * SQUARE);
  }
}

package dev.phalanx.examples.plaza;

import dev.phalanx.annotations.Fragment;

/**
 * Where a pedestrian is going.
 *
 * @param stepX with {@code stepY}, the direction of the crossing that it is making for
 * @param dice its own random numbers, so that it can choose on any thread
 */
@Fragment
public record Route(Leg leg, float goalX, float goalY, int stepX, int stepY, long dice) {
  /** How near its goal a pedestrian stops to wait. */
  public static final float QUEUE_RADIUS = 3;

  private static final float ARRIVAL_RADIUS = 1.5f;
  private static final float GOAL_MARGIN = 2;

  /** Picks a goal on the square that holds a place. */
  static Route strollFrom(float x, float y, long dice) {
    float reach = City.SQUARE / 2 - GOAL_MARGIN;
    long rolled = roll(dice);
    return new Route(
        Leg.STROLLING,
        City.centre(x) + reach * spread(dice),
        City.centre(y) + reach * spread(rolled),
        0,
        0,
        roll(rolled));
  }

  /** Returns whether a leg is over for someone this far from its goal. */
  public static boolean ends(Leg leg, float distanceSquared, boolean isGreen) {
    return switch (leg) {
      case STROLLING, CROSSING -> distanceSquared < ARRIVAL_RADIUS * ARRIVAL_RADIUS;
      case APPROACHING -> distanceSquared < QUEUE_RADIUS * QUEUE_RADIUS;
      case WAITING -> isGreen && distanceSquared < 2 * QUEUE_RADIUS * QUEUE_RADIUS;
    };
  }

  /** Returns whether a stall can tempt someone: on half of their strolls, and on no other leg. */
  public static boolean isCurious(Leg leg, long dice) {
    return leg == Leg.STROLLING && ((dice >> 32) & 1) == 0;
  }

  /** Returns the leg after this one. */
  public Route next(City city) {
    float across = City.ROAD + 2 * GOAL_MARGIN;
    return switch (leg) {
      case STROLLING -> toKerb(city);
      case APPROACHING -> new Route(Leg.WAITING, goalX, goalY, stepX, stepY, dice);
      case WAITING ->
          new Route(
              Leg.CROSSING, goalX + stepX * across, goalY + stepY * across, stepX, stepY, dice);
      case CROSSING -> strollFrom(goalX, goalY, dice);
    };
  }

  /** Makes for one of the square's four crossings, or strolls on if that side has none. */
  private Route toKerb(City city) {
    int side = (int) (dice >>> 62);
    int towardsX = side == 0 ? 1 : side == 1 ? -1 : 0;
    int towardsY = side == 2 ? 1 : side == 3 ? -1 : 0;
    float x = City.centre(goalX);
    float y = City.centre(goalY);
    long rolled = roll(dice);
    if (!city.contains(x + towardsX * City.BLOCK, y + towardsY * City.BLOCK)) {
      return strollFrom(x, y, rolled);
    }
    float out = City.SQUARE / 2 - GOAL_MARGIN;
    float along = (City.CROSSING / 2 - GOAL_MARGIN) * spread(rolled);
    return new Route(
        Leg.APPROACHING,
        x + towardsX * out + towardsY * along,
        y + towardsY * out + towardsX * along,
        towardsX,
        towardsY,
        roll(rolled));
  }

  /** One step of Knuth's linear congruential generator. */
  private static long roll(long dice) {
    return dice * 6364136223846793005L + 1442695040888963407L;
  }

  /** Returns a number from -1 to 1. */
  private static float spread(long dice) {
    return (int) (dice >> 40) / (float) (1 << 23);
  }
}

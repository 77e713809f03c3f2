package dev.phalanx.gameplay.lod;

import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.annotations.Transient;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** The distances, caps and tick rates of a world's levels. Immutable. */
@Subsystem
@Concurrent
@Transient
public final class LodSettings {
  /** The cap of a level that takes any number of entities. */
  public static final int NO_CAP = Integer.MAX_VALUE;

  // Each slot of a period keeps chunks of its own.
  private static final int MAX_PERIOD = 256;
  // Squares of distances in this range, hysteresis included, are normal floats.
  private static final float MIN_DISTANCE = 1e-15f;
  private static final float MAX_DISTANCE = (float) 1e15;

  private final float[] distances;
  private final int[] caps;
  private final int[] periods;
  private final float hysteresis;
  private final int reviewPeriod;

  private LodSettings(Builder builder) {
    distances = builder.distances;
    caps = builder.caps;
    periods = builder.periods;
    hysteresis = builder.hysteresis;
    reviewPeriod = builder.reviewPeriod;
  }

  /** Starts from the distances up to which entities are on the three nearer levels. */
  public static Builder within(float high, float medium, float low) {
    return new Builder(new float[] {high, medium, low});
  }

  /** Returns the squared distance up to which an entity enters a level, or keeps one it has. */
  float reachSquared(LodLevel level, LodLevel current) {
    float reach = distances[level.ordinal()] * (current.compareTo(level) <= 0 ? 1 + hysteresis : 1);
    return reach * reach;
  }

  int cap(LodLevel level) {
    return caps[level.ordinal()];
  }

  int period(LodLevel level) {
    return periods[level.ordinal()];
  }

  boolean isReviewDue(LodClock clock) {
    return clock.ticks() % reviewPeriod == 0;
  }

  /** Gathers settings. A bad one is an {@link IllegalArgumentException} from the call given it. */
  public static final class Builder {
    private final float[] distances;
    private int[] caps = {NO_CAP, NO_CAP, NO_CAP, NO_CAP};
    private int[] periods = {1, 4, 16, 32};
    private float hysteresis = 0.1f;
    private int reviewPeriod = 1;

    private Builder(float[] distances) {
      check(
          "distance",
          Arrays.toString(distances),
          distances.length,
          i ->
              distances[i] >= MIN_DISTANCE
                  && distances[i] <= MAX_DISTANCE
                  && (i == 0 || distances[i] > distances[i - 1]),
          "Give distances from 1e-15 to 1e15, each greater than the one before.");
      this.distances = distances;
    }

    /** Sets the most entities on each of the nearer levels. The default is {@link #NO_CAP}. */
    public Builder caps(int high, int medium, int low) {
      int[] given = {high, medium, low};
      check(
          "cap",
          Arrays.toString(given),
          given.length,
          i -> given[i] >= 0,
          "Give zero or more, or LodSettings.NO_CAP.");
      caps = new int[] {high, medium, low, NO_CAP};
      return this;
    }

    /** Sets the ticks from one turn to the next on each level. The default is 1, 4, 16 and 32. */
    public Builder periods(int high, int medium, int low, int minimal) {
      int[] given = {high, medium, low, minimal};
      check(
          "period",
          Arrays.toString(given),
          given.length,
          i -> given[i] >= 1 && given[i] <= MAX_PERIOD && (i == 0 || given[i] % given[i - 1] == 0),
          "Give periods from 1 to " + MAX_PERIOD + " ticks, each a multiple of the one before.");
      periods = given;
      return this;
    }

    /** Sets how far past its level's distance an entity keeps it. The default, 0.1, is a tenth. */
    public Builder hysteresis(double share) {
      if (!(share >= 0 && share <= 1)) {
        throw new IllegalArgumentException(
            "The hysteresis is " + share + ". Give a share of the distance, from 0 to 1.");
      }
      hysteresis = (float) share;
      return this;
    }

    /** Sets the ticks from one review of the levels to the next. The default is 1. */
    public Builder reviewPeriod(int ticks) {
      if (ticks < 1) {
        throw new IllegalArgumentException(
            "The review period is " + ticks + ". Give one tick or more.");
      }
      reviewPeriod = ticks;
      return this;
    }

    /** Returns the settings, for the world builder's {@code subsystem}. */
    public LodSettings build() {
      return new LodSettings(this);
    }

    private static void check(
        String setting, String given, int levels, IntPredicate isGood, String fix) {
      for (int i = 0; i < levels; i++) {
        if (!isGood.test(i)) {
          throw new IllegalArgumentException(
              "The "
                  + setting
                  + " of "
                  + LodLevel.values()[i]
                  + " in "
                  + given
                  + " is wrong. "
                  + fix);
        }
      }
    }
  }
}

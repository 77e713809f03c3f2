package dev.phalanx.benchmarks.trial;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The numbers that every side starts from. */
public final class Inputs {
  public static final float DELTA = 1f / 60;

  /** The value of the one-float fragment that is added and removed. */
  public static final float FULL_HEALTH = 100;

  /** The fragmented workload's archetypes: number n has the marks that are the bits of n. */
  public static final int ARCHETYPES = 26;

  /** A particle lives this many ticks, so 1% are replaced in each. */
  public static final int LIFETIME = 100;

  public static final float GRAVITY = 9.81f;
  public static final float DRAG = 0.99f;

  /** How many times the fusion workload moves each entity. */
  public static final int PASSES = 10;

  /** The rows in a full chunk. */
  public static final int CHUNK_ROWS = 4096;

  private Inputs() {}

  /** Returns p, where an entity starts at (p, 2p, 3p). */
  public static float position(int index) {
    return index % 1024;
  }

  /** Returns v, where an entity moves by (v, 2v, 3v). */
  public static float velocity(int index) {
    return 1 + index % 7;
  }

  /** Returns the ticks that are left to one of the first particles. */
  public static int life(int index) {
    return 1 + index % LIFETIME;
  }

  /** Returns the marks of an entity in the fragmented workload, out of the first five. */
  public static <T> List<T> marks(int index, List<T> marks) {
    return bits(index % ARCHETYPES, marks);
  }

  /** Returns the items whose bits are set. */
  public static <T> List<T> bits(int bits, List<T> items) {
    return IntStream.range(0, items.size())
        .filter(bit -> (bits >> bit & 1) != 0)
        .mapToObj(items::get)
        .toList();
  }

  /** Returns the indices below a count in a random order, the same on every call. */
  public static IntStream shuffled(int count) {
    List<Integer> indices = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(indices, new Random(1));
    return indices.stream().mapToInt(Integer::intValue);
  }
}

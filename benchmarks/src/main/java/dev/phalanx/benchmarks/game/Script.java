package dev.phalanx.benchmarks.game;

import dev.phalanx.benchmarks.trial.Inputs;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What happens to which unit. Units are known by their index, and the counts are of 100,000. */
public final class Script {
  public static final int TREE = 20;

  /** A unit's kind is a set of six marks. */
  public static final int KINDS = 64;

  public static final int NO_PARENT = -1;

  private static final int SCREEN_HEIGHT = 720;

  private Script() {}

  /** Returns the 5,000 units that are poisoned in each tick, and cured in the next. */
  public static Picks poisoned(int units) {
    return new Picks(units, 20);
  }

  public static int damage(int unit) {
    return 1 + unit % 3;
  }

  /** Returns the 100 units that are wounded, or killed by hunters, in each tick. */
  public static Picks hit(int units) {
    return new Picks(units, 1000);
  }

  /** Returns the empty part of a health bar. */
  public static float loss(float health) {
    return 1 - health / Inputs.FULL_HEALTH;
  }

  /** Returns the 1,000 units that are replaced in each tick. */
  public static Picks replaced(int units) {
    return new Picks(units, 100);
  }

  /** Returns the 1,000 units that take new prey in each tick. */
  public static Picks retargeting(int units) {
    return new Picks(units, 100);
  }

  /** Returns the unit that another is after, if it chose in a given tick. */
  public static int prey(int unit, int tick, int units) {
    return new SplittableRandom((long) tick * units + unit).nextInt(units);
  }

  /** Returns the 1% of trees whose roots move in each tick. Tree n has its root at n * TREE. */
  public static Picks movedTrees(int units) {
    return new Picks(units / TREE, 100);
  }

  /** Returns a node's parent in a binary tree. A parent always comes before its children. */
  public static int parent(int unit) {
    int node = unit % TREE;
    return node == 0 ? NO_PARENT : unit - node + (node - 1) / 2;
  }

  public static int kind(int unit) {
    return unit % KINDS;
  }

  /** Returns the kind of a unit that has some of the six marks. */
  public static <T> int kindOf(List<T> marks, Predicate<T> has) {
    return IntStream.range(0, marks.size())
        .filter(bit -> has.test(marks.get(bit)))
        .map(bit -> 1 << bit)
        .sum();
  }

  /** Returns the 1% of sprites that walk in each frame. */
  public static Picks walking(int sprites) {
    return new Picks(sprites, 100);
  }

  /**
   * Returns where a sprite starts. Its fraction is its own, so that no two are ever level: the
   * libraries break ties in different ways.
   */
  public static float depth(int sprite, int sprites) {
    return new SplittableRandom(sprite).nextInt(SCREEN_HEIGHT)
        + (float) sprite / Integer.highestOneBit(2 * sprites);
  }

  /** Returns where a sprite is after a step of one pixel. It comes back on at the other edge. */
  public static float walk(int sprite, float depth) {
    float next = depth + (sprite % 2 == 0 ? 1 : -1);
    return next < 0 ? next + SCREEN_HEIGHT : next >= SCREEN_HEIGHT ? next - SCREEN_HEIGHT : next;
  }
}

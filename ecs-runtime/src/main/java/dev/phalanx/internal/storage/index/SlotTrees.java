package dev.phalanx.internal.storage.index;

import dev.phalanx.internal.storage.entity.EntityTable;
import java.util.Arrays;

/**
 * Sets of entities, each in rising order of their indices. An entity is in one set at most, and a
 * set is known by its root.
 *
 * <p>A set is a treap: a search tree by index in which a node ranks above its children by a hash of
 * that index, which keeps it a few dozen levels deep. A node is an entity's slot plus one, and 0 is
 * the empty set. Only {@link #reserve} allocates, and reading changes nothing.
 */
final class SlotTrees {
  static final int EMPTY = 0;

  // Holds the root during a change, so that the root's link is like any other.
  private static final int ROOT_LINK = 0;

  private static final int LOWER = 0;
  private static final int HIGHER = 1;
  private static final int INDEX = 2;
  private static final int STRIDE = 3;

  private final long seed;
  // By node. A link is where in here a child is named.
  private int[] links = new int[STRIDE];

  SlotTrees(long seed) {
    this.seed = seed;
  }

  void reserve(int capacity) {
    links = Arrays.copyOf(links, STRIDE * (capacity + 1));
  }

  /** Returns the new root. */
  int add(int root, int node, int index) {
    links[STRIDE * node + INDEX] = index;
    long rank = rankOf(node);
    links[ROOT_LINK] = root;
    int link = ROOT_LINK;
    while (links[link] != EMPTY && rankOf(links[link]) > rank) {
      link = towards(links[link], index);
    }
    // What hung here is split into the node's two subtrees.
    int rest = links[link];
    links[link] = node;
    int lower = STRIDE * node + LOWER;
    int higher = STRIDE * node + HIGHER;
    while (rest != EMPTY) {
      int onward = towards(rest, index);
      if (indexOf(rest) < index) {
        links[lower] = rest;
        lower = onward;
      } else {
        links[higher] = rest;
        higher = onward;
      }
      rest = links[onward];
    }
    links[lower] = EMPTY;
    links[higher] = EMPTY;
    return links[ROOT_LINK];
  }

  /** Returns the new root. */
  int remove(int root, int node) {
    links[ROOT_LINK] = root;
    int link = ROOT_LINK;
    while (links[link] != node) {
      link = towards(links[link], indexOf(node));
    }
    int lower = links[STRIDE * node + LOWER];
    int higher = links[STRIDE * node + HIGHER];
    while (lower != EMPTY && higher != EMPTY) {
      if (rankOf(lower) > rankOf(higher)) {
        links[link] = lower;
        link = STRIDE * lower + HIGHER;
        lower = links[link];
      } else {
        links[link] = higher;
        link = STRIDE * higher + LOWER;
        higher = links[link];
      }
    }
    links[link] = lower != EMPTY ? lower : higher;
    return links[ROOT_LINK];
  }

  /** Returns the lowest index in a set that is not empty. */
  int first(int root) {
    int node = root;
    while (links[STRIDE * node + LOWER] != EMPTY) {
      node = links[STRIDE * node + LOWER];
    }
    return indexOf(node);
  }

  /** Writes a set's handles into an array from a start, and returns where they end. */
  int list(int root, EntityTable entities, long[] handles, int start) {
    int end = start;
    for (int node = root; node != EMPTY; node = links[STRIDE * node + HIGHER]) {
      end = list(links[STRIDE * node + LOWER], entities, handles, end);
      handles[end++] = entities.handleAt(indexOf(node));
    }
    return end;
  }

  private int towards(int node, int index) {
    return STRIDE * node + (index > indexOf(node) ? HIGHER : LOWER);
  }

  private int indexOf(int node) {
    return links[STRIDE * node + INDEX];
  }

  private long rankOf(int node) {
    return KeyedSets.mix(seed + indexOf(node));
  }
}

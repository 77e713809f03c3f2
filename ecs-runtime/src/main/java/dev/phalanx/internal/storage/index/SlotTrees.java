package dev.phalanx.internal.storage.index;

import dev.phalanx.internal.storage.entity.EntitySlots;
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

  private final EntitySlots slots;
  private final long seed;
  // A node's lower child is at twice its number, and its higher one follows.
  private int[] links = new int[2];

  SlotTrees(EntitySlots slots, long seed) {
    this.slots = slots;
    this.seed = seed;
  }

  void reserve(int capacity) {
    links = Arrays.copyOf(links, 2 * (capacity + 1));
  }

  /** Returns the new root. */
  int add(int root, int node) {
    int index = indexOf(node);
    long rank = rankOf(node);
    links[ROOT_LINK] = root;
    int link = ROOT_LINK;
    while (links[link] != EMPTY && rankOf(links[link]) > rank) {
      link = towards(links[link], index);
    }
    // What hung here is split into the node's two subtrees.
    int rest = links[link];
    links[link] = node;
    int lower = 2 * node;
    int higher = lower + 1;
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
    int lower = links[2 * node];
    int higher = links[2 * node + 1];
    while (lower != EMPTY && higher != EMPTY) {
      if (rankOf(lower) > rankOf(higher)) {
        links[link] = lower;
        link = 2 * lower + 1;
        lower = links[link];
      } else {
        links[link] = higher;
        link = 2 * higher;
        higher = links[link];
      }
    }
    links[link] = lower != EMPTY ? lower : higher;
    return links[ROOT_LINK];
  }

  /** Returns the lowest index in a set that is not empty. */
  int first(int root) {
    int node = root;
    while (links[2 * node] != EMPTY) {
      node = links[2 * node];
    }
    return indexOf(node);
  }

  /** Writes a set's handles into an array from a start, and returns where they end. */
  int list(int root, EntityTable entities, long[] handles, int start) {
    int end = start;
    for (int node = root; node != EMPTY; node = links[2 * node + 1]) {
      end = list(links[2 * node], entities, handles, end);
      handles[end++] = entities.handleAt(indexOf(node));
    }
    return end;
  }

  private int towards(int node, int index) {
    return 2 * node + (index > indexOf(node) ? 1 : 0);
  }

  private int indexOf(int node) {
    return slots.ownerOf(node - 1);
  }

  private long rankOf(int node) {
    return KeyedSets.mix(seed + indexOf(node));
  }
}

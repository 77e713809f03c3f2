package dev.phalanx.internal.storage.index;

import java.util.Arrays;

/**
 * Sets of entities, each known by its <em>root</em>, the lowest index in it. An entity is in one
 * set at most, and its key is kept beside its links, where one cache line has both.
 *
 * <p>A set is a pairing heap: a tree in which children have higher indices than their parent. So
 * adding takes constant time, as does removing a leaf, however large the set. Reading changes
 * nothing, and nothing recurses.
 *
 * <pre>
 * node  | key, low | key, high | first child | next sibling | previous sibling, or parent |
 * root  | key, low | key, high | first child | size of set  |                             |
 * </pre>
 *
 * <p>Nodes lie in pages of 8 indices, which exist where one has been asked for.
 */
final class Heaps {
  static final int NONE = -1;

  private static final int KEY_LOW = 0;
  private static final int KEY_HIGH = 1;
  private static final int CHILD = 2;
  private static final int NEXT = 3;
  private static final int PREVIOUS = 4;
  private static final int STRIDE = 5;
  private static final int PAGE_BITS = 3;
  private static final int PAGE = STRIDE << PAGE_BITS;
  // The first child of an entity that has no key. Links are kept less this, so 0 stands for it.
  private static final int ABSENT = -2;

  // Where each page starts in nodes. The page at 0 stays empty, and stands for all missing ones.
  private int[] pages = {};
  private int[] nodes = new int[PAGE];
  private int pagesEnd = PAGE;

  /** Plans a node for an index. {@link #allocate} must follow before anything is read. */
  void plan(int index) {
    int page = index >>> PAGE_BITS;
    if (page >= pages.length) {
      pages = Arrays.copyOf(pages, page + page / 4 + 8);
    }
    if (pages[page] == 0) {
      pages[page] = pagesEnd;
      pagesEnd += PAGE;
    }
  }

  /** Gets the memory for the planned nodes, with room to grow unless they are the first. */
  void allocate() {
    if (pagesEnd > nodes.length) {
      nodes =
          Arrays.copyOf(nodes, Math.max(pagesEnd, nodes.length + nodes.length / PAGE / 4 * PAGE));
    }
  }

  int pageCount() {
    return pagesEnd / PAGE;
  }

  int nodeCount() {
    return nodes.length / STRIDE;
  }

  /** Returns a small number for an index that has a node, below {@link #nodeCount}. */
  int numberOf(int index) {
    return at(index) / STRIDE;
  }

  boolean has(int index) {
    return index >>> PAGE_BITS < pages.length && link(index, CHILD) != ABSENT;
  }

  long keyOf(int index) {
    int at = at(index);
    return (long) nodes[at + KEY_HIGH] << 32 | (nodes[at + KEY_LOW] & 0xFFFF_FFFFL);
  }

  int sizeOf(int root) {
    return root == NONE ? 0 : link(root, NEXT);
  }

  /** Gives a key to an entity that is in no set, and makes it a set of its own. */
  void start(int index, long key) {
    int at = at(index);
    nodes[at + KEY_LOW] = (int) key;
    nodes[at + KEY_HIGH] = (int) (key >> 32);
    setLink(index, CHILD, NONE);
    makeRoot(index, 1);
  }

  /** Takes the key from an entity that is in no set. */
  void forget(int index) {
    setLink(index, CHILD, ABSENT);
  }

  /** Adds an entity that has just started, and returns the new root. */
  int add(int root, int index) {
    int size = sizeOf(root) + 1;
    return makeRoot(meld(root, index), size);
  }

  /** Returns the new root, or {@link #NONE} if the set is empty. */
  int remove(int root, int index) {
    int size = sizeOf(root) - 1;
    int heir = meldSiblings(link(index, CHILD));
    if (index == root) {
      return heir == NONE ? NONE : makeRoot(heir, size);
    }
    int previous = link(index, PREVIOUS);
    int next = link(index, NEXT);
    if (heir != NONE) {
      follow(heir, NEXT, next);
    }
    follow(previous, link(previous, CHILD) == index ? CHILD : NEXT, heir != NONE ? heir : next);
    return makeRoot(root, size);
  }

  /** Writes the indices of a set that is not empty into an array from a start, in no order. */
  void list(int root, long[] indices, int start) {
    int end = start;
    indices[end++] = root;
    for (int parent = start; parent < end; parent++) {
      for (int child = link((int) indices[parent], CHILD);
          child != NONE;
          child = link(child, NEXT)) {
        indices[end++] = child;
      }
    }
  }

  /** Makes one tree of a list: by pairs from its start, and then of those from its end. */
  private int meldSiblings(int first) {
    int pairs = NONE;
    for (int rest = first; rest != NONE; ) {
      int pair = rest;
      int other = link(pair, NEXT);
      rest = other == NONE ? NONE : link(other, NEXT);
      pair = other == NONE ? pair : meld(pair, other);
      setLink(pair, NEXT, pairs);
      pairs = pair;
    }
    int tree = NONE;
    while (pairs != NONE) {
      int pair = pairs;
      pairs = link(pair, NEXT);
      tree = tree == NONE ? pair : meld(tree, pair);
    }
    return tree;
  }

  /** Hangs the higher of two trees under the lower, whose sibling links the caller must set. */
  private int meld(int a, int b) {
    int parent = Math.min(a, b);
    int child = Math.max(a, b);
    int next = link(parent, CHILD);
    follow(child, NEXT, next);
    follow(parent, CHILD, child);
    return parent;
  }

  /** Makes a node, or none, the first child or the next sibling of another. */
  private void follow(int previous, int link, int next) {
    setLink(previous, link, next);
    if (next != NONE) {
      setLink(next, PREVIOUS, previous);
    }
  }

  private int makeRoot(int index, int size) {
    setLink(index, NEXT, size);
    return index;
  }

  private int link(int index, int link) {
    return nodes[at(index) + link] + ABSENT;
  }

  private void setLink(int index, int link, int value) {
    nodes[at(index) + link] = value - ABSENT;
  }

  private int at(int index) {
    return pages[index >>> PAGE_BITS] + STRIDE * (index & ((1 << PAGE_BITS) - 1));
  }
}

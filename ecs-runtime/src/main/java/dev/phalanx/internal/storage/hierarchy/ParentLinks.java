package dev.phalanx.internal.storage.hierarchy;

import dev.phalanx.Entities;
import dev.phalanx.Hierarchy;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The links between parents and children, by entity index. A world without links has no array.
 *
 * <p>A link holds an index plus one, so that 0 is none. Children form a list in which the first
 * one's {@code PREVIOUS} is the last. All of a dead slot's fields are 0. No walk recurses.
 */
public final class ParentLinks implements Hierarchy {
  public static final int NONE = -1;

  private static final int FIRST_CHILD = 0;
  private static final int NEXT = 1;
  private static final int PREVIOUS = 2;
  private static final int DETACHES = 3;
  private static final int STRIDE = 4;

  private static final int PARENT = 0;
  private static final int DEPTH = 1;
  private static final int UP_STRIDE = 2;

  // A larger subtree's depths wait until someone asks, or building a chain upwards would be
  // quadratic.
  private static final int EAGER_DEPTHS = 64;

  private final EntityTable entities;
  private final IntConsumer onRelink;
  private int[] links = {};

  // Apart from the other links, because sorting rows by depth reads all of these.
  private int[] up = {};

  private int linkCount;
  private long version;
  private boolean depthsAreStale;

  /** The listener is given the index of each entity whose parent has changed. */
  public ParentLinks(EntityTable entities, IntConsumer onRelink) {
    this.entities = entities;
    this.onRelink = onRelink;
  }

  /** Returns a count that grows whenever a link changes, or all are cleared. */
  public long version() {
    return version;
  }

  @Override
  public long parent(long entity) {
    entities.livingPlace(entity);
    int parent = parentOf(EntityTable.index(entity));
    return parent == NONE ? Entities.NONE : entities.handleAt(parent);
  }

  @Override
  public long[] children(long entity) {
    entities.livingPlace(entity);
    int first = firstChildOf(EntityTable.index(entity));
    int count = 0;
    for (int child = first; child != NONE; child = nextSiblingOf(child)) {
      count++;
    }
    long[] children = new long[count];
    for (int i = 0, child = first; i < count; i++, child = nextSiblingOf(child)) {
      children[i] = entities.handleAt(child);
    }
    return children;
  }

  /** Returns the number of entities that have a parent. */
  public int linkCount() {
    return linkCount;
  }

  /** Whether an entity has a parent or a child. */
  public boolean isLinked(int index) {
    return linkCount != 0 && (parentOf(index) != NONE || firstChildOf(index) != NONE);
  }

  public int parentOf(int index) {
    return upField(index, PARENT) - 1;
  }

  /** Returns the place of an entity's parent, or {@code Table.NOWHERE}. */
  public int parentPlaceOf(int index) {
    int parent = parentOf(index);
    return parent == NONE ? Table.NOWHERE : entities.placeAt(parent);
  }

  public int firstChildOf(int index) {
    return field(index, FIRST_CHILD) - 1;
  }

  public int nextSiblingOf(int index) {
    return field(index, NEXT) - 1;
  }

  public boolean detaches(int index) {
    return field(index, DETACHES) != 0;
  }

  /** Returns the number of ancestors, if {@link #settleDepths} has run since the last change. */
  public int depthOf(int index) {
    return upField(index, DEPTH);
  }

  /**
   * Looks for the child among the parent's ancestors, but no further up than the child's subtree is
   * large, so that hanging a small tree on a deep one is cheap.
   */
  public boolean wouldCycle(int child, int parent) {
    int ancestor = parent;
    for (int below = child; below != NONE && ancestor != NONE; below = nextIn(child, below)) {
      if (ancestor == child) {
        return true;
      }
      ancestor = parentOf(ancestor);
    }
    return false;
  }

  /** Makes a child its parent's last, or only changes its fate if it has that parent already. */
  public void attach(int child, int parent, boolean detaches) {
    if (parentOf(child) != parent) {
      makeRoom(Math.max(child, parent) + 1);
      unlink(child);
      int first = firstChildOf(parent);
      if (first == NONE) {
        link(parent, FIRST_CHILD, child);
        link(child, PREVIOUS, child);
      } else {
        int last = field(first, PREVIOUS) - 1;
        link(last, NEXT, child);
        link(child, PREVIOUS, last);
        link(first, PREVIOUS, child);
      }
      up[child * UP_STRIDE + PARENT] = parent + 1;
      linkCount++;
      relinked(child);
    }
    links[child * STRIDE + DETACHES] = detaches ? 1 : 0;
  }

  /** Gets the memory for links among this many slots. */
  public void makeRoom(int needed) {
    if (needed > slots()) {
      resize(needed + needed / 4 + 16);
    }
  }

  public void detach(int child) {
    if (parentOf(child) != NONE) {
      unlink(child);
      relinked(child);
    }
  }

  /** Cuts all of an entity's links. */
  public void isolate(int index) {
    for (int child = firstChildOf(index); child != NONE; child = firstChildOf(index)) {
      detach(child);
    }
    detach(index);
  }

  /** Brings the depths up to date. Processors that overlap may each call it. */
  public synchronized void settleDepths() {
    if (depthsAreStale) {
      for (int index = 0; index < slots(); index++) {
        if (parentOf(index) == NONE) {
          setDepths(index, Integer.MAX_VALUE);
        }
      }
      depthsAreStale = false;
    }
  }

  public void clear() {
    version++;
    if (linkCount != 0) {
      Arrays.fill(links, 0);
      Arrays.fill(up, 0);
      linkCount = 0;
    }
    depthsAreStale = false;
  }

  public void trim() {
    resize(linkCount == 0 ? 0 : Math.min(slots(), entities.used()));
  }

  public void releaseSpareMemory() {
    if (linkCount == 0 && slots() > Table.MAX_ROWS) {
      trim();
    }
  }

  private void relinked(int child) {
    depthsAreStale = depthsAreStale || !setDepths(child, EAGER_DEPTHS);
    version++;
    onRelink.accept(child);
  }

  private void unlink(int child) {
    int parent = parentOf(child);
    if (parent == NONE) {
      return;
    }
    int first = firstChildOf(parent);
    int next = nextSiblingOf(child);
    int previous = field(child, PREVIOUS) - 1;
    if (child == first) {
      link(parent, FIRST_CHILD, next);
    } else {
      link(previous, NEXT, next);
    }
    link(next == NONE ? first : next, PREVIOUS, previous);
    int firstChild = firstChildOf(child);
    Arrays.fill(links, child * STRIDE, (child + 1) * STRIDE, 0);
    Arrays.fill(up, child * UP_STRIDE, (child + 1) * UP_STRIDE, 0);
    link(child, FIRST_CHILD, firstChild);
    linkCount--;
  }

  /** Sets a subtree's depths from its parent's, and returns false if it gave up at the limit. */
  private boolean setDepths(int root, int limit) {
    int at = root;
    for (int visited = 0; visited < limit && at != NONE; visited++) {
      int parent = parentOf(at);
      up[at * UP_STRIDE + DEPTH] = parent == NONE ? 0 : depthOf(parent) + 1;
      at = nextIn(root, at);
    }
    return at == NONE;
  }

  /** Steps through a subtree, parents first, and returns {@link #NONE} at its end. */
  private int nextIn(int root, int index) {
    if (firstChildOf(index) != NONE) {
      return firstChildOf(index);
    }
    int at = index;
    while (at != root && nextSiblingOf(at) == NONE) {
      at = parentOf(at);
    }
    return at == root ? NONE : nextSiblingOf(at);
  }

  private int slots() {
    return links.length / STRIDE;
  }

  private void resize(int slots) {
    // Both before either, so that running out of memory leaves them equally long.
    int[] resizedUp = Arrays.copyOf(up, slots * UP_STRIDE);
    links = Arrays.copyOf(links, slots * STRIDE);
    up = resizedUp;
  }

  private int upField(int index, int field) {
    int at = index * UP_STRIDE + field;
    return at < up.length ? up[at] : 0;
  }

  private int field(int index, int field) {
    int at = index * STRIDE + field;
    return at < links.length ? links[at] : 0;
  }

  private void link(int index, int field, int target) {
    links[index * STRIDE + field] = target + 1;
  }
}

package dev.phalanx.internal.storage;

import dev.phalanx.spi.Table;
import java.util.Arrays;

/**
 * Maps handles to places.
 *
 * <pre>
 *          63           32 31        12 11     0
 * handle  |  generation   |        index        |
 * entry   |  generation   |  chunk id  |  row   |
 * </pre>
 *
 * <p>No chunk has id 0, so an entry whose low half is 0 is not alive; it holds the generation that
 * its slot gives out next. Generations start at 1, so no handle is {@code Entities.NONE}. A slot
 * past {@link #used} starts at {@link #freshGeneration}, which is above all that it has given out.
 */
public final class EntityTable {
  public static final int MAX_ENTITIES = 1 << 28;

  /** The entry of a slot that has run out of generations. */
  public static final long RETIRED = -1L << 32;

  private static final long GENERATION = -1L << 32;
  private static final int SMALL = 8192;

  private long[] entries = new long[16];
  private final FreeSlots free = new FreeSlots();
  private int used;
  private int alive;
  private int freshGeneration = 1;

  // The slot that stopped the last trim. Only saves repeating the search.
  private int pin;

  public static int index(long entity) {
    return (int) entity;
  }

  /** Returns an entity's place, or {@code Table.NOWHERE} if it is not alive. */
  public int place(long entity) {
    long[] table = entries;
    int index = (int) entity;
    if (index >= 0 && index < table.length) {
      long entry = table[index];
      if (entry >>> 32 == entity >>> 32) {
        return (int) entry;
      }
    }
    return Table.NOWHERE;
  }

  /** Returns an entity's place, or throws if it is not alive. */
  public int livingPlace(long entity) {
    int place = place(entity);
    if (place == Table.NOWHERE) {
      throw Misuse.dead(entity);
    }
    return place;
  }

  public int placeAt(int index) {
    return (int) entries[index];
  }

  public long handleAt(int index) {
    return (entries[index] & GENERATION) | index;
  }

  /** Takes a handle. It leaves the entries alone, so other threads may read them meanwhile. */
  public long reserve() {
    if (free.size() != 0) {
      return handleAt(free.pop());
    }
    checkRoomFor(1);
    return (long) freshGeneration << 32 | used++;
  }

  public void checkRoomFor(int count) {
    if (count - free.size() > MAX_ENTITIES - used) {
      throw Misuse.full("entities", MAX_ENTITIES);
    }
  }

  /** Whether a handle from {@link #reserve} has been neither created nor released since. */
  public boolean isReserved(long handle) {
    int index = index(handle);
    return index >= entries.length
        || entries[index] == 0
        || entries[index] == (handle & GENERATION);
  }

  /** Gives back a handle that never came to life. */
  public void release(long reserved) {
    makeRoomFor(index(reserved));
    recycle(reserved);
  }

  void create(long reserved, int place) {
    makeRoomFor(index(reserved));
    move(reserved, place);
    alive++;
  }

  public void move(long entity, int place) {
    entries[index(entity)] = (entity & GENERATION) | Integer.toUnsignedLong(place);
  }

  /** Takes handles for a chunk's new rows and brings them to life, given the place of its row 0. */
  void createRun(long[] handles, int from, int to, int firstPlace) {
    int reused = Math.min(to - from, free.size());
    for (int row = from; row < from + reused; row++) {
      handles[row] = handleAt(free.get(free.size() - 1 - (row - from)));
      move(handles[row], firstPlace + row);
    }
    free.resize(free.size() - reused);
    long fresh = ((long) freshGeneration << 32 | used) - from - reused;
    for (int row = from + reused; row < to; row++) {
      handles[row] = fresh + row;
    }
    used += to - from - reused;
    makeRoomFor(used - 1);
    moveRun(handles, from + reused, to, firstPlace);
    alive += to - from;
  }

  /** Records the places of a chunk's rows, given the place of its row 0. */
  public void moveRun(long[] handles, int from, int to, int firstPlace) {
    long[] table = entries;
    long first = Integer.toUnsignedLong(firstPlace);
    for (int row = from; row < to; row++) {
      table[index(handles[row])] = (handles[row] & GENERATION) | (first + row);
    }
  }

  void destroy(long entity) {
    recycle(entity);
    alive--;
  }

  void destroyRun(long[] handles, int count) {
    long[] table = entries;
    int[] slots = free.reserve(count);
    int size = free.size();
    for (int i = 0; i < count; i++) {
      long entity = handles[i];
      if (isWornOut(entity)) {
        table[index(entity)] = RETIRED;
      } else {
        table[index(entity)] = nextGeneration(entity);
        slots[size++] = index(entity);
      }
    }
    free.resize(size);
    alive -= count;
  }

  /**
   * Makes a living entity look dead to its own handle, though {@link #placeAt} still finds it.
   * Moving or destroying it ends that.
   */
  void hide(long entity) {
    entries[index(entity)] |= Long.MIN_VALUE;
  }

  public int alive() {
    return alive;
  }

  public int used() {
    return used;
  }

  public int freshGeneration() {
    return freshGeneration;
  }

  public FreeSlots free() {
    return free;
  }

  /** Returns the entries themselves. */
  public long[] entries() {
    return entries;
  }

  /** Gets the memory for a {@link #resetTo}, and changes no handle. */
  public void makeRoom(int slots, int freeSlots) {
    if (entries.length < slots) {
      entries = Arrays.copyOf(entries, slots);
    }
    free.reserve(freeSlots - free.size());
  }

  /** Lets go of the room that a {@link #resetTo} has left over. */
  public void releaseSpareMemory() {
    if (entries.length > 4L * Math.max(used, SMALL)) {
      entries = Arrays.copyOf(entries, Math.max(used, 16));
      free.keepBelow(used);
    }
  }

  /** Empties the table, for a caller that then fills in the entries and the free list. */
  public void resetTo(int used, int alive, int freshGeneration) {
    if (used < this.used) {
      Arrays.fill(entries, used, Math.min(this.used, entries.length), 0);
    }
    this.used = used;
    this.alive = alive;
    this.freshGeneration = freshGeneration;
    free.resize(0);
    pin = 0;
  }

  /**
   * Cuts off the dead top of a mostly empty table, if that halves it. The outcome depends on the
   * table's contents alone, because it decides later handles.
   */
  boolean trim() {
    if (used <= SMALL || alive >= used / 4 || (pin >= used / 2 && isPinned(pin))) {
      return false;
    }
    int top = used;
    int generation = freshGeneration;
    while (top > 0 && !isPinned(top - 1)) {
      generation = Math.max(generation, (int) (entries[--top] >>> 32));
    }
    pin = Math.max(top - 1, 0);
    if (pin >= used / 2) {
      return false;
    }
    used = top;
    freshGeneration = generation;
    free.keepBelow(top);
    entries = Arrays.copyOf(entries, top);
    return true;
  }

  // A well-worn slot stays, or it would age every fresh slot with it.
  private boolean isPinned(int index) {
    return (int) entries[index] != Table.NOWHERE || entries[index] >>> 32 > Integer.MAX_VALUE / 2;
  }

  private void recycle(long entity) {
    int index = index(entity);
    if (isWornOut(entity)) {
      entries[index] = RETIRED;
    } else {
      entries[index] = nextGeneration(entity);
      free.push(index);
    }
  }

  private static boolean isWornOut(long entity) {
    return entity >>> 32 == Integer.MAX_VALUE;
  }

  private static long nextGeneration(long entity) {
    return (entity & GENERATION) + (1L << 32);
  }

  private void makeRoomFor(int index) {
    if (index >= entries.length) {
      entries = Arrays.copyOf(entries, index + (index < 1 << 16 ? index + 16 : index / 4));
    }
  }
}

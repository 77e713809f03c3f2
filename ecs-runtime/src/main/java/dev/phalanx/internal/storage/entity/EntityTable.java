package dev.phalanx.internal.storage.entity;

import dev.phalanx.Entities;
import dev.phalanx.internal.access.Misuse;
import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.collect.LongList;
import dev.phalanx.spi.DataType;
import dev.phalanx.spi.Table;
import java.util.Arrays;

/**
 * Maps handles to places.
 *
 * <pre>
 *          63  62         32 31        12 11     0
 * handle  | 0 | generation  |        index        |
 * living  | 0 | generation  |  chunk id  |  row   |
 * dead    | 1 | generation  |   next free index   |
 * </pre>
 *
 * <p>A dead slot holds the generation that it gives out next, or 0 if it has run out of them and is
 * retired. The free slots form a stack through their own entries, so a destroy needs no memory.
 * Generations start at 1, so no handle is {@code Entities.NONE}. A slot that was never used is 0,
 * and starts at {@link #freshGeneration}, which is above all that it has given out before a trim.
 */
public final class EntityTable implements Entities {
  public static final int MAX_ENTITIES = 1 << 28;

  private static final long DEAD = Long.MIN_VALUE;
  private static final long GENERATION = (long) Integer.MAX_VALUE << 32;
  private static final long RETIRED = DEAD;
  private static final int SMALL = 8192;

  private long[] entries = new long[16];
  private int firstFree;
  private int freeCount;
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
      // The signed shift keeps a dead entry from equalling any handle.
      if (entry >> 32 == entity >>> 32) {
        return (int) entry;
      }
    }
    return Table.NOWHERE;
  }

  @Override
  public boolean isAlive(long entity) {
    return place(entity) != Table.NOWHERE;
  }

  /** Returns an entity's place, or throws if it is not alive. */
  public int livingPlace(long entity) {
    int place = place(entity);
    if (place == Table.NOWHERE) {
      throw notAlive(entity);
    }
    return place;
  }

  /** Returns the error for a handle that names no living entity. */
  public RuntimeException notAlive(long entity) {
    int index = index(entity);
    boolean isOut = entity != NONE && index >= 0 && index < used && isReserved(entity);
    for (int i = 0, free = firstFree;
        isOut && i < freeCount && free < entries.length;
        i++, free = (int) entries[free]) {
      isOut = free != index;
    }
    return isOut ? Misuse.reserved(entity) : Misuse.dead(entity);
  }

  /** Returns the error for an entity that is not alive, or lacks a type. */
  public RuntimeException missing(long entity, DataType type) {
    return isAlive(entity) ? Misuse.lacks(entity, type) : notAlive(entity);
  }

  /** Returns the place of a slot's entity, or {@code Table.NOWHERE} if it has none. */
  public int placeAt(int index) {
    long entry = entries[index];
    return entry < 0 ? Table.NOWHERE : (int) entry;
  }

  public long handleAt(int index) {
    return (entries[index] & GENERATION) | index;
  }

  public boolean isRetired(int index) {
    return entries[index] == RETIRED;
  }

  /** Takes a handle. It leaves the entries alone, so other threads may read them meanwhile. */
  public long reserve() {
    if (freeCount != 0) {
      int index = firstFree;
      firstFree = (int) entries[index];
      freeCount--;
      return handleAt(index);
    }
    checkRoomFor(1);
    return (long) freshGeneration << 32 | used++;
  }

  /** Whether a handle from {@link #reserve} has been neither created nor released since. */
  public boolean isReserved(long handle) {
    int index = index(handle);
    return index >= entries.length
        || entries[index] == 0
        || entries[index] >> 32 == (handle | DEAD) >> 32;
  }

  /** Gives back a handle that never came to life. */
  public void release(long reserved) {
    makeRoomFor(0);
    recycle(reserved);
  }

  /** Gets the memory to create the reserved handles and this many more, or throws at the limit. */
  public void makeRoomFor(int count) {
    checkRoomFor(count);
    int slots = used + Math.max(0, count - freeCount);
    if (slots > entries.length) {
      entries = Arrays.copyOf(entries, slots + (slots < 1 << 16 ? slots + 16 : slots / 4));
    }
  }

  /** Brings a reserved handle to life, after {@link #makeRoomFor}. */
  public void create(long reserved, int place) {
    move(reserved, place);
    alive++;
  }

  public void move(long entity, int place) {
    entries[index(entity)] = (entity & GENERATION) | place;
  }

  /** Records the places of a chunk's rows, given the place of its row 0. */
  public void moveRows(long[] handles, int from, int to, int firstPlace) {
    long[] table = entries;
    long first = firstPlace;
    for (int row = from; row < to; row++) {
      table[index(handles[row])] = (handles[row] & GENERATION) | (first + row);
    }
  }

  public void destroy(long entity) {
    recycle(entity);
    alive--;
  }

  public int alive() {
    return alive;
  }

  public int used() {
    return used;
  }

  /** Returns the number of slots that can be read, which leaves out some that are only reserved. */
  public int readable() {
    return Math.min(used, entries.length);
  }

  public int freshGeneration() {
    return freshGeneration;
  }

  /** Appends the handles that the free slots give out next. The last is given out first. */
  public void listFree(LongList handles) {
    int start = handles.size();
    handles.extend(freeCount);
    for (int i = freeCount - 1, index = firstFree; i >= 0; i--, index = (int) entries[index]) {
      handles.elements()[start + i] = handleAt(index);
    }
  }

  /** Gets the memory for a {@link #resetTo}, and changes no handle. */
  public void makeRoomToReset(int slots) {
    if (entries.length < slots) {
      entries = Arrays.copyOf(entries, slots);
    }
  }

  /** Lets go of the room that a {@link #resetTo} has left over. */
  public void releaseSpareMemory() {
    if (entries.length > 4L * Math.max(used, SMALL)) {
      entries = Arrays.copyOf(entries, Math.max(used, 16));
    }
  }

  /**
   * Takes these dead slots, for a caller that then gives each of the living its place.
   *
   * @param free as from {@link #listFree}
   */
  public void resetTo(int alive, LongList free, IntList retired, int freshGeneration) {
    int slots = alive + free.size() + retired.size();
    Arrays.fill(entries, slots, Math.max(slots, readable()), 0);
    used = slots;
    this.alive = alive;
    this.freshGeneration = freshGeneration;
    freeCount = 0;
    pin = 0;
    for (int i = 0; i < free.size(); i++) {
      pushFree(free.get(i));
    }
    for (int i = 0; i < retired.size(); i++) {
      entries[retired.get(i)] = RETIRED;
    }
  }

  /**
   * Cuts off the dead top of a mostly empty table, if that halves it. The outcome depends on the
   * table's contents alone, because it decides later handles.
   */
  public boolean trim() {
    if (used <= SMALL || alive >= used / 4 || (pin >= used / 2 && isPinned(pin))) {
      return false;
    }
    int top = used;
    int generation = freshGeneration;
    while (top > 0 && !isPinned(top - 1)) {
      generation = Math.max(generation, generationOf(entries[--top]));
    }
    pin = Math.max(top - 1, 0);
    if (pin >= used / 2) {
      return false;
    }
    LongList free = new LongList();
    listFree(free);
    entries = Arrays.copyOf(entries, top);
    used = top;
    freshGeneration = generation;
    freeCount = 0;
    for (int i = 0; i < free.size(); i++) {
      if (index(free.get(i)) < top) {
        pushFree(free.get(i));
      }
    }
    return true;
  }

  // A well-worn slot stays, or it would age every fresh slot with it.
  private boolean isPinned(int index) {
    return placeAt(index) != Table.NOWHERE
        || isRetired(index)
        || generationOf(entries[index]) > Integer.MAX_VALUE / 2;
  }

  private void recycle(long entity) {
    if (generationOf(entity) == Integer.MAX_VALUE) {
      entries[index(entity)] = RETIRED;
    } else {
      pushFree(entity + (1L << 32));
    }
  }

  private void pushFree(long nextHandle) {
    entries[index(nextHandle)] = DEAD | (nextHandle & GENERATION) | firstFree;
    firstFree = index(nextHandle);
    freeCount++;
  }

  public void checkRoomFor(int count) {
    if (count - freeCount > MAX_ENTITIES - used) {
      throw Misuse.full("entities", MAX_ENTITIES);
    }
  }

  private static int generationOf(long handleOrEntry) {
    return (int) ((handleOrEntry & GENERATION) >> 32);
  }
}

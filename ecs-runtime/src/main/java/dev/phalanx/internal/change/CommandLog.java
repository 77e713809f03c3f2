package dev.phalanx.internal.change;

import dev.phalanx.internal.storage.type.StoredType;
import java.util.Arrays;

/**
 * Recorded commands, as parallel arrays. Only a value that must be kept is stored as a reference.
 *
 * <pre>
 *              code's high bits   entity      value    following entries
 * ADD, SET     type id            target      value
 * ..._STAGED   type id            target               (a fragment, in staged)
 * REMOVE       type id            target
 * RESET        type id            target
 * DESTROY                         target
 * SPAWN        number of parts    reserved             one value per part
 * SPAWN_AND_...                   reserved    code     the template
 * SET_PARENT   1 if it detaches   child                the parent
 * ADD_COMPOUND                    target      part
 * ADD_ALL                                     filter   the part
 * REMOVE_ALL   type id                        filter
 * DESTROY_ALL                                 filter
 * DEFER                                       action
 * </pre>
 */
public final class CommandLog {
  static final int ADD = 0;
  static final int SET = 1;
  static final int REMOVE = 2;
  static final int DESTROY = 3;
  static final int SPAWN = 4;
  static final int SET_PARENT = 5;
  static final int ADD_COMPOUND = 6;
  static final int ADD_ALL = 7;
  static final int REMOVE_ALL = 8;
  static final int DESTROY_ALL = 9;
  static final int DEFER = 10;
  static final int OPERAND = 11;
  static final int ADD_STAGED = 12;
  static final int SET_STAGED = 13;
  static final int RESET = 14;
  static final int SPAWN_AND_INITIALIZE = 15;
  static final int OPERATIONS = 16;
  private static final int OPERATION_BITS = 4;

  private static final int SMALL = 256;

  int[] codes = {};
  long[] entities = {};
  Object[] values = {};
  StagedValues staged = new StagedValues();
  int size;

  private boolean hasValues;
  private int recentPeak;

  static int operation(int code) {
    return code & ((1 << OPERATION_BITS) - 1);
  }

  static int argument(int code) {
    return code >>> OPERATION_BITS;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** Counts the commands, by going through them all. */
  public int count() {
    int count = 0;
    for (int i = 0; i < size; i++) {
      count += operation(codes[i]) == OPERAND ? 0 : 1;
    }
    return count;
  }

  /** Returns where the command after the one at an entry starts. */
  int nextCommand(int at) {
    int next = at + 1;
    while (next < size && operation(codes[next]) == OPERAND) {
      next++;
    }
    return next;
  }

  /** Gets the memory for a command's entries, so that none is recorded in part. */
  void makeRoomFor(int entries) {
    if (size + entries > codes.length) {
      resize(2 * size + entries + 16);
    }
  }

  void append(int operation, int argument, long entity) {
    makeRoomFor(1);
    put(operation, argument, entity);
  }

  void appendStaged(int operation, StoredType type, long entity, Object value) {
    makeRoomFor(1);
    staged.add(type, value);
    put(operation, type.id, entity);
  }

  void append(int operation, int argument, long entity, Object value) {
    append(operation, argument, entity);
    values[size - 1] = value;
    hasValues = true;
  }

  /** Moves all of another log's commands to the end of this one. */
  public void takeAll(CommandLog other) {
    if (other.size == 0) {
      return;
    }
    if (size == 0 && other.size > SMALL) {
      swap(other);
      return;
    }
    makeRoomFor(other.size);
    staged.addAll(other.staged);
    System.arraycopy(other.codes, 0, codes, size, other.size);
    System.arraycopy(other.entities, 0, entities, size, other.size);
    if (other.hasValues) {
      System.arraycopy(other.values, 0, values, size, other.size);
      hasValues = true;
    }
    size += other.size;
    other.clear();
  }

  /** Exchanges contents with another log, without copying. */
  void swap(CommandLog other) {
    StagedValues myStaged = staged;
    staged = other.staged;
    other.staged = myStaged;
    int[] myCodes = codes;
    long[] myEntities = entities;
    Object[] myValues = values;
    int mySize = size;
    boolean myHasValues = hasValues;
    int myPeak = recentPeak;
    adopt(other.codes, other.entities, other.values, other.size, other.hasValues, other.recentPeak);
    other.adopt(myCodes, myEntities, myValues, mySize, myHasValues, myPeak);
  }

  /** Takes back a command that could not be recorded whole. */
  void truncate(int newSize) {
    Arrays.fill(values, newSize, size, null);
    size = newSize;
  }

  public void clear() {
    if (size == 0) {
      return;
    }
    staged.clear();
    if (hasValues) {
      Arrays.fill(values, 0, size, null);
      hasValues = false;
    }
    recentPeak = Math.max(recentPeak, size);
    size = 0;
  }

  /** Shrinks arrays that have been mostly unused since the last call. */
  public void releaseSpareMemory() {
    staged.releaseSpareMemory();
    int needed = Math.max(recentPeak, size);
    if (codes.length > SMALL && needed < codes.length / 4) {
      resize(needed);
    }
    recentPeak = 0;
  }

  private void put(int operation, int argument, long entity) {
    int at = size++;
    codes[at] = argument << OPERATION_BITS | operation;
    entities[at] = entity;
  }

  private void adopt(
      int[] codes, long[] entities, Object[] values, int size, boolean hasValues, int recentPeak) {
    this.codes = codes;
    this.entities = entities;
    this.values = values;
    this.size = size;
    this.hasValues = hasValues;
    this.recentPeak = recentPeak;
  }

  private void resize(int capacity) {
    // All before any is kept, so that running out of memory leaves them equally long.
    int[] resizedCodes = Arrays.copyOf(codes, capacity);
    long[] resizedEntities = Arrays.copyOf(entities, capacity);
    values = Arrays.copyOf(values, capacity);
    codes = resizedCodes;
    entities = resizedEntities;
  }
}

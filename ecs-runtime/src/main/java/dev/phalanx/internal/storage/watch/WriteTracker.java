package dev.phalanx.internal.storage.watch;

import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds which rows a loop has written through its refs or arrays, by comparing them with a copy
 * from before. So the accessors do nothing for it, and the loop stays as fast as it is unwatched.
 */
public final class WriteTracker {
  /** One loop over part of a chunk. Any number may be under way, nested or on several threads. */
  public final class Pass {
    private final RowCopy[] copies = new RowCopy[types.length];
    // By type: the watchers that are told what differs, and those that are told of every row.
    private final int[][] compared = new int[types.length][];
    private final int[][] told = new int[types.length][];

    private Pass() {
      for (int i = 0; i < types.length; i++) {
        boolean hidesWrites = canChangeInPlace(types[i]);
        IntPredicate isTold = slot -> hidesWrites || watchers.goesByChunk(slot);
        copies[i] = new RowCopy(types[i]);
        compared[i] = Arrays.stream(slots[i]).filter(isTold.negate()).toArray();
        told[i] = Arrays.stream(slots[i]).filter(isTold).toArray();
      }
    }

    /** Marks what has been written. */
    public void end(StoredChunk chunk) {
      for (int i = 0; i < copies.length; i++) {
        copies[i].markChanged(chunk, compared[i]);
      }
      synchronized (idle) {
        idle.add(this);
      }
    }

    private void begin(
        int i, StoredChunk chunk, int @Nullable [] rows, int from, int to, boolean ownsSpan) {
      StoredType type = types[i];
      if (rows != null || type.isSparse) {
        if (told[i].length != 0) {
          copies[i].markEach(chunk, rows, from, to, told[i]);
        }
        if (from == to || areMarked(compared[i], chunk, 0, chunk.size)) {
          return;
        }
        if (rows != null
            && ownsSpan
            && !type.isSparse
            && rows[to - 1] - rows[from] < DENSE * (to - from)) {
          copies[i].takeRange(chunk, rows[from], rows[to - 1] + 1);
        } else {
          copies[i].takeEach(chunk, rows, from, to);
        }
      } else {
        chunk.mark(told[i], from, to);
        if (!areMarked(compared[i], chunk, from, to)) {
          copies[i].takeRange(chunk, from, to);
        }
      }
    }
  }

  // Down to one listed row in this many, copying those in between too is cheaper than picking.
  private static final int DENSE = 8;

  private final Watchers watchers;
  private final StoredType[] types;
  private final int[][] slots;
  private final ArrayDeque<Pass> idle = new ArrayDeque<>();

  private WriteTracker(Watchers watchers, StoredType[] types, int[][] slots) {
    this.watchers = watchers;
    this.types = types;
    this.slots = slots;
  }

  /**
   * Returns a tracker for a loop that can write these fragments, or null if no one else watches
   * them.
   *
   * @param writer the loop's own watcher, which its writes do not mark
   */
  public static @Nullable WriteTracker of(
      Watchers watchers, Stream<StoredType> written, @Nullable Watcher writer) {
    Function<StoredType, int[]> others =
        type -> writer == null ? type.watchers : writer.othersWatching(type);
    StoredType[] watched =
        written.filter(type -> others.apply(type).length != 0).toArray(StoredType[]::new);
    return watched.length == 0
        ? null
        : new WriteTracker(
            watchers, watched, Arrays.stream(watched).map(others).toArray(int[][]::new));
  }

  /**
   * Starts a loop over a range of rows or, given a list, over a part of that.
   *
   * @param ownsSpan whether the listed rows rise, and no other thread writes those in between
   */
  public Pass begin(StoredChunk chunk, int @Nullable [] rows, int from, int to, boolean ownsSpan) {
    Pass pass;
    synchronized (idle) {
      pass = idle.pollLast();
    }
    pass = pass != null ? pass : new Pass();
    for (int i = 0; i < types.length; i++) {
      if (types[i].isSparse || chunk.archetype.has(types[i])) {
        pass.begin(i, chunk, rows, from, to, ownsSpan);
      }
    }
    return pass;
  }

  private static boolean areMarked(int[] slots, StoredChunk chunk, int from, int to) {
    for (int slot : slots) {
      if (!chunk.marks().hasAll(slot, from, to)) {
        return false;
      }
    }
    return true;
  }

  private static boolean canChangeInPlace(StoredType type) {
    return type.descriptor.fields().stream()
        .anyMatch(field -> field.isObject() && field.type() != String.class);
  }
}

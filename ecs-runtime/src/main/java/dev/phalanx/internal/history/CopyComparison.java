package dev.phalanx.internal.history;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.image.Encoding;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.watch.Differences;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;

/**
 * Finds the entities whose fields differ between two copies of a type, however their rows moved.
 */
final class CopyComparison {
  /** Takes a field's index, or {@link WriteLog#ARRIVAL}, and slots that it must not keep. */
  interface Receiver {
    void changed(int field, BitSet slots);
  }

  private static final int NEW = -1;

  private final BitSet slots = new BitSet();
  // By entity of the later copy, its position in the earlier one, or NEW.
  private final IntList earlier = new IntList();
  // The entities at which a run begins: those of a run were next to each other before too.
  private final IntList runs = new IntList();
  private final Map<Encoding, Object> aligned = new EnumMap<>(Encoding.class);
  private int[] positionsBySlot = {};

  long bytes() {
    return 4L * (earlier.elements().length + runs.elements().length + positionsBySlot.length)
        + aligned.values().stream().mapToLong(array -> 8L * Array.getLength(array)).sum();
  }

  void run(TypeCopy before, TypeCopy now, Receiver receiver) {
    match(before, now);
    report(WriteLog.ARRIVAL, receiver);
    for (int field = 0; field < now.values.arrays.length && !runs.isEmpty(); field++) {
      if (now.sharedRows.isEmpty()) {
        compareRows(before, now, field);
      } else {
        compareShared(before, now, field);
      }
      report(field, receiver);
    }
  }

  private void report(int field, Receiver receiver) {
    if (!slots.isEmpty()) {
      receiver.changed(field, slots);
      slots.clear();
    }
  }

  private void match(TypeCopy before, TypeCopy now) {
    long[] old = before.entities.elements();
    int oldCount = before.entities.size();
    earlier.clear();
    runs.clear();
    boolean isIndexed = false;
    for (int i = 0, at = NEW; i < now.entities.size(); i++) {
      long entity = now.entities.elements()[i];
      int next = i == 0 ? 0 : at + 1;
      boolean follows = (i == 0 || at != NEW) && next < oldCount && old[next] == entity;
      if (!follows && !isIndexed) {
        index(before.entities);
        isIndexed = true;
      }
      at = follows ? next : positionOf(entity, before.entities);
      earlier.add(at);
      if (at == NEW) {
        slots.set(EntityTable.index(entity));
      }
      if (i == 0 || !follows || startsOtherValue(now, i) || startsOtherValue(before, at)) {
        runs.add(i);
      }
    }
  }

  private static boolean startsOtherValue(TypeCopy copy, int position) {
    IntList rows = copy.sharedRows;
    return !rows.isEmpty() && rows.get(position) != rows.get(position - 1);
  }

  private void index(LongList entities) {
    for (int i = 0; i < entities.size(); i++) {
      int slot = EntityTable.index(entities.get(i));
      if (slot >= positionsBySlot.length) {
        positionsBySlot = Arrays.copyOf(positionsBySlot, slot + slot / 2 + 1);
      }
      positionsBySlot[slot] = i;
    }
  }

  /** The index is never cleared, so its answer is checked. */
  private int positionOf(long entity, LongList entities) {
    int slot = EntityTable.index(entity);
    int at = slot < positionsBySlot.length ? positionsBySlot[slot] : 0;
    return at < entities.size() && entities.get(at) == entity ? at : NEW;
  }

  private int endOf(int run) {
    return run + 1 < runs.size() ? runs.get(run + 1) : earlier.size();
  }

  private void compareRows(TypeCopy before, TypeCopy now, int field) {
    Object values = now.values.arrays[field];
    Object old =
        runs.size() == 1 && earlier.get(0) == 0
            ? before.values.arrays[field]
            : align(before, now, field);
    for (int from = 0; from < earlier.size(); from += Long.SIZE) {
      long rows =
          Differences.between(values, old, from, Math.min(from + Long.SIZE, earlier.size()));
      for (; rows != 0; rows &= rows - 1) {
        int row = from + Long.numberOfTrailingZeros(rows);
        // Collections and a codec's objects are new bytes in each copy.
        if (!(values instanceof byte[][] bytes
            && Arrays.equals(bytes[row], ((byte[][]) old)[row]))) {
          slots.set(EntityTable.index(now.entities.elements()[row]));
        }
      }
    }
  }

  /** Returns a field's earlier values in the later order. A new entity has its present one. */
  @SuppressWarnings("SuspiciousSystemArraycopy") // All are arrays of the same field.
  private Object align(TypeCopy before, TypeCopy now, int field) {
    Encoding encoding = now.values.fields.get(field).encoding();
    Object target = aligned.get(encoding);
    if (target == null || Array.getLength(target) < earlier.size()) {
      target = encoding.newArray(earlier.size() + earlier.size() / 4);
      aligned.put(encoding, target);
    }
    for (int run = 0; run < runs.size(); run++) {
      int from = runs.get(run);
      boolean isNew = earlier.get(from) == NEW;
      Object source = (isNew ? now : before).values.arrays[field];
      System.arraycopy(source, isNew ? from : earlier.get(from), target, from, endOf(run) - from);
    }
    return target;
  }

  private void compareShared(TypeCopy before, TypeCopy now, int field) {
    int row = NEW;
    int oldRow = NEW;
    boolean differs = false;
    for (int run = 0; run < runs.size(); run++) {
      int from = runs.get(run);
      if (earlier.get(from) == NEW) {
        continue;
      }
      if (row != now.sharedRows.get(from) || oldRow != before.sharedRows.get(earlier.get(from))) {
        row = now.sharedRows.get(from);
        oldRow = before.sharedRows.get(earlier.get(from));
        differs =
            !Objects.deepEquals(
                Array.get(now.values.arrays[field], row),
                Array.get(before.values.arrays[field], oldRow));
      }
      for (int i = from; differs && i < endOf(run); i++) {
        slots.set(EntityTable.index(now.entities.get(i)));
      }
    }
  }
}

package dev.phalanx.internal.change;

import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.FieldColumn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fragment values of a log's commands, in a column per type and in the order of the commands.
 * Copying the fields spares the collector a reference per command, and lets a run land by array
 * copies.
 */
final class StagedValues {
  private static final int SMALL = 256;

  /** One type's values. */
  static final class Queue {
    final StoredType type;
    FieldColumn column;

    /** The first value that has not been applied. */
    int next;

    private int size;
    private int capacity;
    private int recentPeak;

    private Queue(StoredType type) {
      this.type = type;
      column = type.descriptor.newColumn(0);
    }

    private void makeRoomFor(int more) {
      if (size + more > capacity) {
        resize(2 * size + more + 16);
      }
    }

    private void resize(int rows) {
      FieldColumn resized = type.descriptor.newColumn(rows);
      column.copyRows(0, resized, 0, size);
      column = resized;
      capacity = rows;
    }
  }

  private final List<Queue> queues = new ArrayList<>();
  private @Nullable Queue[] byType = {};

  Queue of(StoredType type) {
    Queue queue = type.id < byType.length ? byType[type.id] : null;
    return queue != null ? queue : open(type);
  }

  void add(StoredType type, Object value) {
    Queue queue = of(type);
    queue.makeRoomFor(1);
    queue.column.write(queue.size, value);
    queue.size++;
  }

  /** Takes them all, or none if memory runs out. */
  void addAll(StagedValues other) {
    for (int i = 0; i < other.queues.size(); i++) {
      of(other.queues.get(i).type).makeRoomFor(other.queues.get(i).size);
    }
    for (int i = 0; i < other.queues.size(); i++) {
      Queue from = other.queues.get(i);
      Queue to = of(from.type);
      from.column.copyRows(0, to.column, to.size, from.size);
      to.size += from.size;
    }
  }

  void clear() {
    for (int i = 0; i < queues.size(); i++) {
      Queue queue = queues.get(i);
      queue.column.clear(0, queue.size);
      queue.recentPeak = Math.max(queue.recentPeak, queue.size);
      queue.size = 0;
      queue.next = 0;
    }
  }

  void releaseSpareMemory() {
    for (int i = 0; i < queues.size(); i++) {
      Queue queue = queues.get(i);
      int needed = Math.max(queue.recentPeak, queue.size);
      if (queue.capacity > SMALL && needed < queue.capacity / 4) {
        queue.resize(needed);
      }
      queue.recentPeak = 0;
    }
  }

  private Queue open(StoredType type) {
    Queue queue = new Queue(type);
    byType = Arrays.copyOf(byType, Math.max(byType.length, type.id + 1));
    queues.add(queue);
    byType[type.id] = queue;
    return queue;
  }
}

package dev.phalanx.internal.change;

import dev.phalanx.internal.storage.StoredType;
import dev.phalanx.spi.Column;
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
    Column column;

    /** The first value that has not been applied. */
    int next;

    private int size;
    private int capacity;
    private int recentPeak;

    private Queue(StoredType type) {
      this.type = type;
      column = type.descriptor.newColumn(0);
    }

    private void resize(int rows) {
      Column resized = type.descriptor.newColumn(rows);
      type.copyRun(column, 0, resized, 0, size);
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
    if (queue.size == queue.capacity) {
      queue.resize(Math.max(16, queue.size * 2));
    }
    queue.column.write(queue.size, value);
    queue.size++;
  }

  void addAll(StagedValues other) {
    for (int i = 0; i < other.queues.size(); i++) {
      Queue from = other.queues.get(i);
      if (from.size != 0) {
        Queue to = of(from.type);
        if (to.size + from.size > to.capacity) {
          to.resize(Math.max(to.size + from.size, to.size * 2));
        }
        from.type.copyRun(from.column, 0, to.column, to.size, from.size);
        to.size += from.size;
      }
    }
  }

  void clear() {
    for (int i = 0; i < queues.size(); i++) {
      Queue queue = queues.get(i);
      queue.type.clearReferences(queue.column, 0, queue.size);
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
    byType[type.id] = queue;
    queues.add(queue);
    return queue;
  }
}

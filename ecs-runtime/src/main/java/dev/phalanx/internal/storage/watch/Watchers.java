package dev.phalanx.internal.storage.watch;

import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.ProcessorMethod;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One world's watchers, and the marks that changes of structure leave for them. */
public final class Watchers {
  private final Types types;
  // By type id: those whose filter names the type, and those that read it from parents.
  private final Watcher[][] filtering;
  private final Watcher[][] readingParents;
  private Watcher[] all = {};

  public Watchers(Types types) {
    this.types = types;
    filtering = new Watcher[types.count()][];
    Arrays.fill(filtering, all);
    readingParents = filtering.clone();
  }

  /** Registers a method with {@code changed}, before any is bound and any archetype exists. */
  public Watcher add(ProcessorMethod method) {
    Watcher watcher = new Watcher(types, method);
    all = with(all, watcher);
    method.changed().forEach(type -> watchWrites(types.of(type), watcher.slot));
    for (Class<?> type : method.ofParent()) {
      watchWrites(types.of(type), watcher.parentSlot);
      watchPresence(types.of(type), readingParents, watcher);
    }
    Filter filter = method.filter();
    Stream.of(filter.required(), filter.anyOf(), types.excludedBy(filter))
        .flatMap(List::stream)
        .forEach(type -> watchPresence(types.of(type), filtering, watcher));
    return watcher;
  }

  /** Marks a range of new rows. */
  public void created(Archetype archetype, int position, int count) {
    for (Watcher watcher : all) {
      mark(watcher.slot, archetype, position, count);
    }
  }

  /** Marks a range that has come from another archetype, for those to whom its chunk matters. */
  public void arrived(Archetype archetype, int position, int count) {
    for (Watcher watcher : all) {
      if (watcher.goesByChunk() || watcher.watchesChunkValue) {
        mark(watcher.slot, archetype, position, count);
      }
    }
  }

  /** Marks, for the same, the rows that have filled the hole of a range that has left. */
  public void left(Archetype archetype, int position, int count) {
    for (Watcher watcher : all) {
      if (watcher.goesByChunk() || watcher.watchesChunkValue) {
        int size = archetype.size();
        for (int i = 0; i < Math.min(count, size - position); i++) {
          StoredChunk chunk = archetype.chunkAt(position + i);
          int origin = size + count - 1 - i;
          if (watcher.goesByChunk() || origin - chunk.position(0) >= Table.MAX_ROWS) {
            chunk.marks().set(watcher.slot, Table.row(position + i));
          }
        }
        if (watcher.summarizes) {
          mark(watcher.slot, archetype, size - Table.row(size), Table.row(size));
        }
      }
    }
  }

  /** Marks rows that have all just gained a type, or all lost it. */
  public void flipped(StoredType type, StoredChunk chunk, int from, int to) {
    for (Watcher watcher : filtering[type.id]) {
      watcher.filterTouched(chunk, from, to);
    }
    for (Watcher watcher : readingParents[type.id]) {
      chunk.marks().set(watcher.parentSlot, from, to, true);
    }
  }

  /** Marks the row at a place, whose entity has another parent now. */
  public void relinked(int place) {
    for (Watcher watcher : all) {
      if (watcher.parentSlot != Watcher.NO_SLOT) {
        types.marks.in(Table.chunk(place)).set(watcher.slot, Table.row(place));
      }
    }
  }

  /** Returns whether a slot belongs to a watcher that goes by chunk. */
  boolean goesByChunk(int slot) {
    return Arrays.stream(all).anyMatch(watcher -> watcher.slot == slot && watcher.goesByChunk());
  }

  private static void watchWrites(StoredType type, int slot) {
    type.watchers = IntStream.concat(Arrays.stream(type.watchers), IntStream.of(slot)).toArray();
  }

  private static void watchPresence(StoredType type, Watcher[][] byType, Watcher watcher) {
    type.isPresenceWatched = true;
    byType[type.id] = with(byType[type.id], watcher);
  }

  private static Watcher[] with(Watcher[] watchers, Watcher another) {
    return Stream.concat(Arrays.stream(watchers), Stream.of(another)).toArray(Watcher[]::new);
  }

  /** Marks a range for one watcher. */
  public static void mark(int slot, Archetype archetype, int position, int count) {
    for (int at = position, rows; at < position + count; at += rows) {
      int row = Table.row(at);
      rows = Math.min(position + count - at, Table.MAX_ROWS - row);
      archetype.chunkAt(at).marks().set(slot, row, row + rows, true);
    }
  }
}

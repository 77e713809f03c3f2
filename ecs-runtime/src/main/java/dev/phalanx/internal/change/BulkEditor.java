package dev.phalanx.internal.change;

import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.query.QueryState;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Changes the entities of an array or a query, by cutting them into ranges of adjacent rows. Parts
 * are from {@link PartCheck#keepForMany}.
 */
public final class BulkEditor {
  private interface RangeAction {
    void apply(int place, int count);
  }

  private final Storage storage;
  private final Transition transition;
  private final Editor editor;

  BulkEditor(Storage storage, Transition transition, Editor editor) {
    this.storage = storage;
    this.transition = transition;
    this.editor = editor;
  }

  /** Adds a part to each in turn, and returns how many could not be linked. */
  public int add(long[] targets, Object part) {
    int refused = 0;
    if (Editor.isCompound(part)) {
      for (long entity : targets) {
        refused += editor.addCompound(entity, part) ? 0 : 1;
      }
    } else {
      StoredType type = storage.types.ofPart(part);
      forEachRange(targets, (place, count) -> transition.add(place, count, type, part));
    }
    return refused;
  }

  public void remove(long[] targets, StoredType type) {
    forEachRange(targets, (place, count) -> transition.remove(place, count, type));
  }

  /** Destroys each in turn, unless it has gone with an earlier one. */
  public void destroy(long[] targets) {
    for (int at = 0; at < targets.length; ) {
      int place = storage.entities.place(targets[at]);
      at += place == Table.NOWHERE ? 1 : destroyRange(place, targets, at, targets.length);
    }
  }

  /** Like {@link #add}, for a query. */
  public int addAll(Filter filter, Object part) {
    QueryState query = storage.queries.direct(filter);
    if (Editor.isCompound(part) || query.filter.testsRows()) {
      return add(query.entities(), part);
    }
    StoredType type = storage.types.ofPart(part);
    List<Archetype> archetypes = new ArrayList<>(query.cache.archetypes());
    // Those that have the type come first, or they would give the newcomers their values again.
    archetypes.sort(Comparator.comparing(archetype -> !archetype.has(type)));
    for (Archetype from : archetypes) {
      forAllRows(
          from,
          storage.archetypes.with(from, type, part),
          (place, count) -> transition.add(place, count, type, part));
    }
    return 0;
  }

  public void removeAll(Filter filter, StoredType type) {
    QueryState query = storage.queries.direct(filter);
    if (query.filter.testsRows()) {
      remove(query.entities(), type);
      return;
    }
    for (Archetype from : query.cache.archetypes()) {
      forAllRows(
          from,
          storage.archetypes.without(from, type),
          (place, count) -> transition.remove(place, count, type));
    }
  }

  public void destroyAll(Filter filter) {
    QueryState query = storage.queries.direct(filter);
    if (query.filter.testsRows() || storage.hierarchy.linkCount() != 0) {
      destroy(query.entities());
    } else {
      query.cache.archetypes().forEach(from -> forAllRows(from, from, transition::destroy));
    }
  }

  /**
   * Counts the targets from {@code at}, which is at a place, that lie in its row and the next ones.
   */
  int rangeLength(int place, long[] targets, int at, int end) {
    StoredChunk chunk = storage.chunks.at(place);
    int row = Table.row(place) + 1;
    int next = at + 1;
    while (true) {
      long[] rows = chunk.entities;
      int limit = Math.min(end - next, chunk.size - row);
      int same = 0;
      while (same < limit && targets[next + same] == rows[row + same]) {
        same++;
      }
      next += same;
      row += same;
      int position = chunk.position(0) + row;
      if (row < Table.MAX_ROWS || position == chunk.archetype.size()) {
        return next - at;
      }
      chunk = chunk.archetype.chunkAt(position);
      row = 0;
    }
  }

  /** Destroys the living target at {@code at} and any that can go with it, and counts them. */
  int destroyRange(int place, long[] targets, int at, int end) {
    if (storage.hierarchy.linkCount() != 0) {
      editor.destroy(targets[at], place);
      return 1;
    }
    int count = rangeLength(place, targets, at, end);
    transition.destroy(place, count);
    return count;
  }

  private void forEachRange(long[] targets, RangeAction action) {
    for (int at = 0; at < targets.length; ) {
      int place = storage.entities.livingPlace(targets[at]);
      int count = rangeLength(place, targets, at, targets.length);
      action.apply(place, count);
      at += count;
    }
  }

  /**
   * The last rows go first if they fill up the target's last chunk, so the rest can be relinked.
   */
  private static void forAllRows(Archetype from, Archetype to, RangeAction action) {
    int size = from.size();
    int room = to == from ? 0 : Table.row(-to.size());
    if (room != 0 && size - room >= Table.MAX_ROWS) {
      size -= room;
      action.apply(from.chunkAt(size).place(Table.row(size)), room);
    }
    action.apply(from.chunkAt(0).place(0), size);
  }
}

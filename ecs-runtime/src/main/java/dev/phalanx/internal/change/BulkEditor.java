package dev.phalanx.internal.change;

import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.query.QueryState;
import dev.phalanx.internal.storage.table.Archetype;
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
  private final Destroyer destroyer;

  BulkEditor(Storage storage, Transition transition, Editor editor, Destroyer destroyer) {
    this.destroyer = destroyer;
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
      at += place == Table.NOWHERE ? 1 : destroyer.destroyRange(place, targets, at, targets.length);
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
          type.isSparse ? from : storage.archetypes.with(from, type, part),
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
    destroyer.destroyAll(storage.queries.direct(filter));
  }

  private void forEachRange(long[] targets, RangeAction action) {
    for (int at = 0; at < targets.length; ) {
      int place = storage.entities.livingPlace(targets[at]);
      int count =
          storage.chunks.at(place).rangeLength(Table.row(place), targets, at, targets.length);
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
      action.apply(from.placeAt(size), room);
    }
    action.apply(from.placeAt(0), size);
  }
}

package dev.phalanx.internal.change;

import dev.phalanx.ChildOf;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.Archetypes;
import dev.phalanx.internal.storage.table.ChunkAllocator;
import dev.phalanx.internal.storage.table.RowMover;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.ColumnSet;
import dev.phalanx.internal.storage.type.SparseTagColumn;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one place where entities gain and lose types, from their spawn to their destruction. It alone
 * has the mover and tells the observers, and it marks the rows that it changes.
 *
 * <p>A call takes a range: the place of a row, and a count of at least one that may reach into the
 * archetype's next chunks. Memory is found, and added values are made, before a row changes. Where
 * an observer must see each entity, the range goes row by row, which {@link RowMover} brings to the
 * same end. Parts have been checked, and a null part is a default.
 */
public final class Transition {
  private final Types types;
  private final ColumnSet<SparseTagColumn> sparseTags;
  private final Archetypes archetypes;
  private final ChunkAllocator chunks;
  private final RowMover mover;
  private final Observers observers;
  private final List<StoredType> gained = new ArrayList<>();

  Transition(Storage storage, Observers observers) {
    this.observers = observers;
    types = storage.types;
    sparseTags = types.sparseTags;
    archetypes = storage.archetypes;
    chunks = storage.chunks;
    mover = new RowMover(storage.entities, chunks);
  }

  /**
   * Creates entities as {@link RowMover#create} does. The caller gives them their values, and then
   * calls {@link #announce} or {@link #destroyUnobserved}.
   */
  int create(Archetype archetype, int count, long reserved) {
    int position = mover.create(archetype, count, reserved);
    markAll(archetype, position, count);
    return position;
  }

  /** Tells the observers of the entities that were created from a position on. */
  void announce(Archetype archetype, int position) {
    for (int at = position; archetype.observedOnAdd && at < archetype.size(); ) {
      StoredChunk chunk = archetype.chunkAt(at);
      observers.added(null, chunk, Table.row(at), chunk.size);
      at = chunk.position(0) + chunk.size;
    }
  }

  /** Adds a value, a prototype or a class. */
  public void add(int place, int count, StoredType type, @Nullable Object part) {
    if (type.isSparse) {
      setSparse(place, count, type, true);
      return;
    }
    Archetype from = chunks.at(place).archetype;
    if (type.kind != Kind.FRAGMENT) {
      move(place, count, archetypes.with(from, type, part), type, null, 0, 0);
    } else if (takesValue(from, type, part)) {
      boolean differs = count > 1 && type.differsByRow(part);
      try {
        addValues(place, count, type, type.stage(part, differs ? count : 1), 0, differs ? 1 : 0);
      } finally {
        type.unstage();
      }
    }
  }

  /**
   * Adds or overwrites a fragment whose values are rows of a column.
   *
   * @param step 1 for a value each, or 0 for the same one
   */
  void addValues(int place, int count, StoredType type, FieldColumn values, int row, int step) {
    StoredChunk chunk = chunks.at(place);
    if (chunk.archetype.has(type)) {
      write(chunk.archetype, chunk.position(Table.row(place)), count, type, values, row, step);
    } else {
      move(place, count, archetypes.with(chunk.archetype, type, null), type, values, row, step);
    }
  }

  /** Gives one entity a template's types in one move. {@link #announceParts} must follow. */
  void addParts(int place, List<Object> parts) {
    StoredChunk chunk = chunks.at(place);
    Archetype from = chunk.archetype;
    int position = chunk.position(Table.row(place));
    gained.clear();
    try {
      Archetype to = from;
      for (int i = 0; i < parts.size(); i++) {
        if (!(parts.get(i) instanceof ChildOf)) {
          to = stage(chunk, Table.row(place), to, parts.get(i));
        }
      }
      if (to != from) {
        position = mover.move(from, position, 1, to);
        markAll(to, position, 1);
      }
      for (int i = 0; i < parts.size(); i++) {
        if (!(parts.get(i) instanceof ChildOf)) {
          writeStaged(from, to, position, parts.get(i));
        }
      }
    } catch (Throwable e) {
      types.all().forEach(StoredType::unstage);
      throw e;
    }
  }

  void announceParts(int place) {
    if (!gained.isEmpty()) {
      observers.addedAll(gained, chunks.at(place), Table.row(place));
    }
  }

  public void remove(int place, int count, StoredType type) {
    if (type.isSparse) {
      setSparse(place, count, type, false);
    } else {
      move(place, count, archetypes.without(chunks.at(place).archetype, type), type, null, 0, 0);
    }
  }

  /** Destroys entities that have no parent and no child. */
  void destroy(int place, int count) {
    StoredChunk chunk = chunks.at(place);
    Archetype from = chunk.archetype;
    int position = chunk.position(Table.row(place));
    if (!from.observedOnRemove) {
      markHole(from, position, count);
      mover.destroy(from, position, count);
      return;
    }
    for (int done = 0; done < count; done++) {
      int at = positionAfter(done, from, position);
      observers.removing(null, from.chunkAt(at), Table.row(at));
      mover.destroy(from, at, 1);
    }
  }

  /** Tells the observers that an entity is to go, for {@link #destroyUnobserved} to follow. */
  void announceDestroy(int place) {
    StoredChunk chunk = chunks.at(place);
    if (chunk.archetype.observedOnRemove) {
      observers.removing(null, chunk, Table.row(place));
    }
  }

  /** Destroys an entity that the observers have been told is going, or never heard of. */
  void destroyUnobserved(int place) {
    StoredChunk chunk = chunks.at(place);
    mover.destroy(chunk.archetype, chunk.position(Table.row(place)), 1);
  }

  /** Takes a range to an archetype that differs from its own in one type, or not at all. */
  private void move(
      int place,
      int count,
      Archetype to,
      StoredType type,
      @Nullable FieldColumn values,
      int valueRow,
      int step) {
    StoredChunk chunk = chunks.at(place);
    Archetype from = chunk.archetype;
    int position = chunk.position(Table.row(place));
    boolean tellsBefore = type.observedOnRemove && !to.has(type);
    boolean tellsAfter = type.observedOnAdd && !from.has(type);
    int rows = tellsBefore || tellsAfter ? 1 : count;
    for (int done = 0; to != from && done < count; done += rows) {
      int at = positionAfter(done, from, position);
      if (tellsBefore) {
        chunks.reserve(to, 1);
        observers.removing(type, from.chunkAt(at), Table.row(at));
      }
      markHole(from, at, rows);
      at = mover.move(from, at, rows, to);
      markAll(to, at, rows);
      if (values != null) {
        write(to, at, rows, type, values, valueRow + done * step, step);
      }
      if (tellsAfter) {
        observers.added(type, to.chunkAt(at), Table.row(at), Table.row(at) + 1);
      }
    }
  }

  private void setSparse(int place, int count, StoredType tag, boolean present) {
    if (count == 1) {
      setSparse(place, tag, present);
      return;
    }
    Archetype archetype = chunks.at(place).archetype;
    int at = chunks.at(place).position(Table.row(place));
    for (int end = at + count, rows; at < end; at += rows) {
      StoredChunk chunk = archetype.chunkAt(at);
      int row = Table.row(at);
      boolean tells = present ? tag.observedOnAdd : tag.observedOnRemove;
      rows = tells ? 1 : Math.min(end - at, Table.MAX_ROWS - row);
      if (tells) {
        setSparse(chunk.place(row), tag, present);
      } else if (chunk.sparseTags().set(tag.slot, row, row + rows, present)) {
        chunk.markChanged(tag.watchers);
      }
    }
  }

  private void setSparse(int place, StoredType tag, boolean present) {
    SparseTagColumn column = sparseTags.in(Table.chunk(place));
    int row = Table.row(place);
    if (!present && tag.observedOnRemove && column.has(tag.slot, row)) {
      observers.removing(tag, chunks.at(place), row);
    }
    if (column.set(tag.slot, row, present)) {
      if (tag.watchers.length != 0) {
        chunks.at(place).markChanged(tag.watchers);
      }
      if (present && tag.observedOnAdd) {
        observers.added(tag, chunks.at(place), row, row + 1);
      }
    }
  }

  /** Makes a template's part ready, and returns where the entity is bound with it. */
  private Archetype stage(StoredChunk chunk, int row, Archetype bound, Object part) {
    StoredType type = types.ofPart(part);
    if (takesValue(chunk.archetype, type, part)) {
      type.stage(part, 1);
    }
    if (type.observedOnAdd && !chunk.has(row, type)) {
      gained.add(type);
    }
    return archetypes.with(bound, type, part);
  }

  private void writeStaged(Archetype from, Archetype to, int position, Object part) {
    StoredType type = types.ofPart(part);
    StoredChunk chunk = to.chunkAt(position);
    int row = Table.row(position);
    if (takesValue(from, type, part)) {
      write(to, position, 1, type, type.staged(), 0, 0);
      type.unstage();
    } else if (type.isSparse && chunk.sparseTags().set(type.slot, row, true)) {
      chunk.markChanged(type.watchers);
    }
  }

  /** A class gives a fragment its default only where it is new. */
  private static boolean takesValue(Archetype from, StoredType type, @Nullable Object part) {
    return type.kind == Kind.FRAGMENT
        && !((part == null || part instanceof Class) && from.has(type));
  }

  private static void write(
      Archetype archetype,
      int position,
      int count,
      StoredType type,
      FieldColumn values,
      int valueRow,
      int step) {
    for (int done = 0; done < count; ) {
      StoredChunk chunk = archetype.chunkAt(position + done);
      int row = Table.row(position + done);
      int rows = Math.min(count - done, Table.MAX_ROWS - row);
      FieldColumn column = chunk.column(type);
      if (step == 0 || rows == 1) {
        values.copyRow(valueRow + done * step, column, row);
        StoredType.repeat(column, row, row + rows);
      } else {
        values.copyRows(valueRow + done, column, row, rows);
      }
      chunk.markChanged(type.watchers);
      done += rows;
    }
  }

  /**
   * Returns where the next entity of a range is when some have left one by one. Past the middle of
   * what followed the range's start, it has filled a hole by then and is the last.
   */
  private static int positionAfter(int done, Archetype from, int start) {
    return Math.min(start + done, from.size() - 1);
  }

  /** One by one, a range's first row would be filled even if no row is left to stay there. */
  private void markHole(Archetype archetype, int position, int count) {
    if (count > 1) {
      markAll(archetype, position, 1);
    }
  }

  private void markAll(Archetype archetype, int position, int count) {
    if (types.hasWatchers()) {
      for (int at = position; at < position + count; at += Table.MAX_ROWS - Table.row(at)) {
        archetype.chunkAt(at).changes().markAll();
      }
    }
  }
}

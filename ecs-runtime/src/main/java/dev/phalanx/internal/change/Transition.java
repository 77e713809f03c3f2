package dev.phalanx.internal.change;

import dev.phalanx.ChildOf;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.Archetypes;
import dev.phalanx.internal.storage.table.ChunkAllocator;
import dev.phalanx.internal.storage.table.RowMover;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.internal.storage.watch.Watchers;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one place where entities gain and lose types, from their spawn to their destruction. It alone
 * has the mover and tells the observers.
 *
 * <p>A call takes a range: the place of a row, and a count of at least one that may reach into the
 * archetype's next chunks. Memory is found, and added values are made, before a row changes. Where
 * an observer must see each entity, the range goes row by row, which {@link RowMover} brings to the
 * same end. Parts have been checked, and a null part is a default.
 */
public final class Transition {
  public final SparseTransition sparse;

  private final Types types;
  private final Archetypes archetypes;
  private final ChunkAllocator chunks;
  private final RowMover mover;
  private final RowWriter writer;
  private final Watchers watchers;
  private final Observers observers;
  // What the entity of the latest addParts has gained.
  private final List<StoredType> gained = new ArrayList<>();

  Transition(Storage storage, RowWriter writer, Observers observers) {
    this.writer = writer;
    this.observers = observers;
    types = storage.types;
    sparse = new SparseTransition(storage, writer, observers);
    archetypes = storage.archetypes;
    chunks = storage.chunks;
    watchers = storage.watchers;
    mover = new RowMover(storage.entities, chunks);
  }

  /**
   * Creates entities as {@link RowMover#create} does. The caller gives them their values, and then
   * calls {@link #announce} or {@link #destroyUnobserved}.
   */
  int create(Archetype archetype, int count, long reserved) {
    int position = mover.create(archetype, count, reserved);
    watchers.created(archetype, position, count);
    return position;
  }

  /** Tells the observers of the entities that were created from a position on. */
  void announce(Archetype archetype, int position) {
    for (int at = position; archetype.observedOnAdd && at < archetype.size(); ) {
      StoredChunk chunk = archetype.chunkAt(at);
      observers.spawned(chunk, Table.row(at), chunk.size);
      at = chunk.position(0) + chunk.size;
    }
  }

  /** Tells them of one entity, which may have changed since it was created. */
  void announce(int place) {
    if (chunks.at(place).archetype.observedOnAdd) {
      observers.spawned(chunks.at(place), Table.row(place), Table.row(place) + 1);
    }
  }

  /** Adds a value, a prototype or a class. */
  public void add(int place, int count, StoredType type, @Nullable Object part) {
    if (type.isSparse) {
      sparse.change(place, count, type, true, part);
      return;
    }
    StoredChunk chunk = chunks.at(place);
    if (type.kind != Kind.FRAGMENT) {
      move(place, count, archetypes.with(chunk.archetype, type, part), type, null, 0, 0);
    } else if (StoredType.isValue(part) || !chunk.archetype.has(type)) {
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
    Archetype from = chunk.archetype;
    int position = chunk.position(Table.row(place));
    if (type.isSparse) {
      for (int i = 0; i < count; i++) {
        sparse.addValue(
            from.entityAt(position + i), from.placeAt(position + i), type, values, row + i * step);
      }
    } else if (from.has(type)) {
      writer.copy(from, position, count, type, values, row, step);
    } else {
      move(place, count, archetypes.with(from, type, null), type, values, row, step);
    }
  }

  /**
   * Gives one entity a template's types as one change. {@link #announceParts} must follow, with the
   * archetype that this returns.
   */
  Archetype addParts(int place, List<Object> parts) {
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
        chunks.reserve(to, 1);
      }
      if (hasObservedGain()) {
        observers.changing(chunk, Table.row(place), to, gained);
      }
      position = to == from ? position : moveRows(from, position, 1, to);
      for (int i = 0; i < parts.size(); i++) {
        if (!(parts.get(i) instanceof ChildOf)) {
          writeStaged(to.chunkAt(position), Table.row(position), parts.get(i), from);
        }
      }
      for (int i = 0; i < gained.size(); i++) {
        writer.noteFlipped(gained.get(i), to, position, 1);
      }

    } catch (Throwable e) {
      types.all().forEach(StoredType::unstage);
      throw e;
    }
    return from;
  }

  void announceParts(int place, Archetype from) {
    if (hasObservedGain()) {
      observers.changed(chunks.at(place), Table.row(place), from, gained);
    }
  }

  public void remove(int place, int count, StoredType type) {
    if (type.isSparse) {
      sparse.change(place, count, type, false, null);
    } else {
      move(place, count, archetypes.without(chunks.at(place).archetype, type), type, null, 0, 0);
    }
  }

  /** Destroys entities that take no other with them. */
  void destroy(int place, int count) {
    StoredChunk chunk = chunks.at(place);
    Archetype from = chunk.archetype;
    int position = chunk.position(Table.row(place));
    if (!from.observedOnRemove) {
      destroyRows(from, position, count);
      return;
    }
    for (int done = 0; done < count; done++) {
      int at = positionAfter(done, from, position);
      observers.destroying(from.chunkAt(at), Table.row(at));
      destroyRows(from, at, 1);
    }
  }

  /** Tells the observers that an entity is to go, for {@link #destroyUnobserved} to follow. */
  void announceDestroy(int place) {
    StoredChunk chunk = chunks.at(place);
    if (chunk.archetype.observedOnRemove) {
      observers.destroying(chunk, Table.row(place));
    }
  }

  /** Destroys an entity that the observers have been told is going, or never heard of. */
  void destroyUnobserved(int place) {
    StoredChunk chunk = chunks.at(place);
    destroyRows(chunk.archetype, chunk.position(Table.row(place)), 1);
  }

  private void destroyRows(Archetype from, int position, int count) {
    writer.forgetAll(from, position, count);
    mover.destroy(from, position, count);
    watchers.left(from, position, count);
  }

  private int moveRows(Archetype from, int position, int count, Archetype to) {
    int first = mover.move(from, position, count, to);
    watchers.left(from, position, count);
    watchers.arrived(to, first, count);
    return first;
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
    // Another shared value is no gain and no loss.
    boolean flips = from.has(type) != to.has(type);
    boolean tells = flips && (to.has(type) ? type.observedOnAdd : type.observedOnRemove);
    int rows = tells ? 1 : count;
    for (int done = 0; to != from && done < count; done += rows) {
      int at = positionAfter(done, from, position);
      if (tells) {
        chunks.reserve(to, 1);
        observers.changing(from.chunkAt(at), Table.row(at), to, type.alone);
      }
      at = moveRows(from, at, rows, to);
      for (int i = 0; type.hasIndex && !to.has(type) && i < rows; i++) {
        writer.forget(type, to.entityAt(at + i));
      }
      if (values != null) {
        writer.copy(to, at, rows, type, values, valueRow + done * step, step);
      }
      if (flips) {
        writer.noteFlipped(type, to, at, rows);
      } else {
        writer.noteRegrouped(type, to, at, rows);
      }
      if (tells) {
        observers.changed(to.chunkAt(at), Table.row(at), from, type.alone);
      }
    }
  }

  /** Makes a template's part ready, and returns where the entity is bound with it. */
  private Archetype stage(StoredChunk chunk, int row, Archetype bound, Object part) {
    StoredType type = types.ofPart(part);
    if (!chunk.has(row, type)) {
      gained.add(type);
      if (type.isSparseFragment()) {
        type.sparseValues().makeRoomFor(chunk.entities[row]);
      }
    }
    if (takesValue(type, part)) {
      type.stage(part, 1);
    }
    return type.isSparse ? bound : archetypes.with(bound, type, part);
  }

  private void writeStaged(StoredChunk chunk, int row, Object part, Archetype from) {
    StoredType type = types.ofPart(part);
    FieldColumn value = takesValue(type, part) ? type.staged() : null;
    long entity = chunk.entities[row];
    if (type.isSparse && gained.contains(type)) {
      if (value != null) {
        type.sparseValues().prepare(entity, value, 0);
      }
      sparse.gainUnobserved(entity, chunk.place(row), type);
    } else if (type.isSparse && value != null) {
      sparse.write(entity, chunk.place(row), type, value, 0);
    } else if (value != null) {
      writer.copy(chunk.archetype, chunk.position(row), 1, type, value, 0, 0);
    } else if (type.isShared()
        && from.has(type)
        && from.shared(type) != chunk.archetype.shared(type)) {
      writer.noteRegrouped(type, chunk.archetype, chunk.position(row), 1);
    }
    type.unstage();
  }

  private boolean takesValue(StoredType type, Object part) {
    return type.kind == Kind.FRAGMENT && (StoredType.isValue(part) || gained.contains(type));
  }

  private boolean hasObservedGain() {
    for (int i = 0; i < gained.size(); i++) {
      if (gained.get(i).observedOnAdd) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns where the next entity of a range is when some have left one by one. Past the middle of
   * what followed the range's start, it has filled a hole by then and is the last.
   */
  private static int positionAfter(int done, Archetype from, int start) {
    return Math.min(start + done, from.size() - 1);
  }
}

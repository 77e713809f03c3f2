package dev.phalanx.internal.storage.index;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Entities;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.query.QueryState;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Index;
import dev.phalanx.spi.Table;
import java.util.function.LongConsumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The index on one field. It holds nothing that the columns do not, so it is built when it is first
 * asked, and can be dropped at any time. From then on each write updates it.
 *
 * <p>Several threads may ask at once, or several may write, but the schedule keeps the two apart.
 */
public final class FieldIndex implements Index {
  // A stack of the entities that the calls of forEach on a thread have yet to visit.
  private static final ThreadLocal<LongList> VISITING = ThreadLocal.withInitial(LongList::new);

  public final StoredType type;
  public final int field;
  public final OnGone onGone;
  private final boolean isText;
  private final EntityTable entities;
  private final QueryState holders;
  private final LongConsumer onDeadHandle;
  private volatile @Nullable KeyedSets built;
  private boolean isAskedForZero;

  /** The listener is told of handles in the field that are not alive, if it has an onGone. */
  FieldIndex(
      StoredType type,
      int field,
      EntityTable entities,
      QueryState holders,
      LongConsumer onDeadHandle) {
    this.type = type;
    this.field = field;
    this.entities = entities;
    this.holders = holders;
    this.onDeadHandle = onDeadHandle;
    onGone = type.descriptor.fields().get(field).onGone();
    isText = type.descriptor.fields().get(field).isObject();
  }

  @Override
  public long first(long key) {
    return setsWith(key).first(key, null, entities);
  }

  @Override
  public long first(@Nullable String key) {
    return sets().first(sets().hashOf(key), key, entities);
  }

  @Override
  public long[] all(long key) {
    return all(key, null);
  }

  @Override
  public long[] all(@Nullable String key) {
    return all(sets().hashOf(key), key);
  }

  @Override
  public int count(long key) {
    return setsWith(key).count(key, null);
  }

  @Override
  public int count(@Nullable String key) {
    return sets().count(sets().hashOf(key), key);
  }

  @Override
  public void forEach(long key, LongConsumer action) {
    forEach(key, null, action);
  }

  @Override
  public void forEach(@Nullable String key, LongConsumer action) {
    forEach(0, key, action);
  }

  /** Takes note of the value in a row that has the fragment. */
  void update(StoredChunk chunk, int row) {
    KeyedSets sets = built;
    if (sets != null) {
      try {
        put(sets, chunk, row);
      } catch (OutOfMemoryError e) {
        // The write has happened and must stand. Whoever asks next needs the memory.
        drop();
      }
    }
  }

  void remove(long entity) {
    KeyedSets sets = built;
    if (sets != null) {
      sets.remove(EntityTable.index(entity));
    }
  }

  void drop() {
    built = null;
  }

  void releaseSpareMemory() {
    KeyedSets sets = built;
    if (sets != null && sets.isWasteful()) {
      drop();
    }
  }

  KeyedSets sets() {
    KeyedSets sets = built;
    return sets != null ? sets : build();
  }

  /** Returns whether it agrees with the columns, for tests. */
  public boolean isCurrent() {
    KeyedSets sets = built;
    if (sets == null) {
      return true;
    }
    int[] agreeing = {0};
    forEachHolder((chunk, row) -> agreeing[0] += put(sets, chunk, row) ? 0 : 1);
    return agreeing[0] == holders.count() && agreeing[0] == sets.size();
  }

  /** The set of the key 0 is often the largest and busiest, so it waits until someone wants it. */
  private KeyedSets setsWith(long key) {
    KeyedSets sets = sets();
    return key == 0 && sets.ignoresZero ? buildWithZero() : sets;
  }

  private synchronized KeyedSets buildWithZero() {
    if (!isAskedForZero) {
      isAskedForZero = true;
      drop();
    }
    return build();
  }

  private synchronized KeyedSets build() {
    KeyedSets known = built;
    if (known != null) {
      return known;
    }
    KeyedSets sets = new KeyedSets(isText, !isText && !isAskedForZero);
    // With no room to spare, so that one dropped for want of memory can be built again.
    forEachHolder((chunk, row) -> sets.expect(EntityTable.index(chunk.entities[row])));
    sets.allocate();
    forEachHolder((chunk, row) -> put(sets, chunk, row));
    built = sets;
    return sets;
  }

  private void forEachHolder(ObjIntConsumer<StoredChunk> action) {
    for (int i = 0, count = holders.cache.refresh(); i < count; i++) {
      StoredChunk chunk = holders.cache.chunks()[i];
      for (int row = holders.nextMatch(chunk, 0);
          row < chunk.size;
          row = holders.nextMatch(chunk, row + 1)) {
        action.accept(chunk, row);
      }
    }
  }

  /** Returns whether the row's value was news. */
  private boolean put(KeyedSets sets, StoredChunk chunk, int row) {
    Object values = chunk.column(type).array(field);
    int at = chunk.valueRow(row, type);
    String text = isText ? (String) ((Object[]) values)[at] : null;
    long key = isText ? sets.hashOf(text) : numberAt(values, at);
    int index = EntityTable.index(chunk.entities[row]);
    if (sets.holds(index, key, text)) {
      return false;
    }
    synchronized (sets) {
      sets.put(index, key, text);
    }
    if (onGone != OnGone.KEEP && key != Entities.NONE && !entities.isAlive(key)) {
      onDeadHandle.accept(key);
    }
    return true;
  }

  private long[] all(long key, @Nullable String text) {
    long[] found = new long[setsWith(key).count(key, text)];
    sets().list(key, text, entities, found, 0);
    return found;
  }

  private void forEach(long number, @Nullable String text, LongConsumer action) {
    requireNonNull(action, "action is null");
    KeyedSets sets = setsWith(number);
    long key = isText ? sets.hashOf(text) : number;
    int count = sets.count(key, text);
    if (count == 0) {
      return;
    }
    LongList visiting = VISITING.get();
    int start = visiting.size();
    visiting.extend(count);
    try {
      sets.list(key, text, entities, visiting.elements(), start);
      for (int i = start; i < start + count; i++) {
        long entity = visiting.get(i);
        if (sets != sets()) {
          sets = sets();
          key = isText ? sets.hashOf(text) : number;
        }
        if (entities.isAlive(entity) && sets.holds(EntityTable.index(entity), key, text)) {
          action.accept(entity);
        }
      }
    } finally {
      visiting.truncate(start, Table.MAX_ROWS);
    }
  }

  private static long numberAt(Object values, int row) {
    if (values instanceof long[] longs) {
      return longs[row];
    } else if (values instanceof int[] ints) {
      return ints[row];
    } else if (values instanceof short[] shorts) {
      return shorts[row];
    }
    return values instanceof byte[] bytes ? bytes[row] : ((char[]) values)[row];
  }
}

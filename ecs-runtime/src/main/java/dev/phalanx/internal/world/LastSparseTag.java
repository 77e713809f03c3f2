package dev.phalanx.internal.world;

import dev.phalanx.internal.storage.EntityTable;
import dev.phalanx.internal.storage.Guard;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.StoredType;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import org.jspecify.annotations.Nullable;

/**
 * A short way to the sparse tag that a direct call last named, if nothing observes or watches it.
 * Finding a type from its class costs as much as all the rest of setting a bit.
 */
final class LastSparseTag {
  private final Guard guard;
  private final EntityTable entities;

  // At first an object that no caller has.
  private Object javaType = new Object();
  private @Nullable StoredType tag;

  LastSparseTag(Storage storage) {
    guard = storage.guard;
    entities = storage.entities;
  }

  /** Sets or clears the part if it is that tag, or returns false and changes nothing. */
  boolean set(long entity, @Nullable Object part, boolean present) {
    StoredType type = tag;
    if (part != javaType || type == null || !guard.isFree()) {
      return false;
    }
    int place = entities.place(entity);
    long[] bits = type.bitsOrNull(Table.chunk(place));
    if (bits == null) {
      return !present && place != Table.NOWHERE;
    }
    int word = Table.row(place) >>> 6;
    // A shift uses only the place's low six bits, which are the row's.
    bits[word] = present ? bits[word] | 1L << place : bits[word] & ~(1L << place);
    return true;
  }

  /** Returns a type, having remembered it if it is such a tag. */
  StoredType note(StoredType type) {
    if (type.kind == Kind.SPARSE_TAG
        && !type.observedOnAdd
        && !type.observedOnRemove
        && type.watchers.length == 0) {
      javaType = type.javaType;
      tag = type;
    }
    return type;
  }
}

package dev.phalanx.internal.world;

import dev.phalanx.internal.storage.Chunks;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.StoredType;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.util.stream.Stream;

/**
 * A short way to the unobserved sparse tag that a direct call last named. Finding a type from its
 * class costs as much as all the rest of setting a bit.
 */
final class LastSparseTag {
  private final Chunks chunks;

  // By slot, and then an object that no caller has.
  private final Object[] classes;

  // A number, because storing a reference would make calls that alternate tags slower.
  private int slot;

  LastSparseTag(Storage storage) {
    chunks = storage.chunks;
    classes =
        Stream.concat(
                storage.types.sparse().stream().map(type -> type.javaType), Stream.of(new Object()))
            .toArray();
    slot = classes.length - 1;
  }

  boolean is(Object part) {
    return part == classes[slot];
  }

  void set(int place, boolean present) {
    chunks.at(place).setSparse(slot, Table.row(place), present);
  }

  /** Returns a type, having remembered it if it is such a tag. */
  StoredType note(StoredType type) {
    if (type.kind == Kind.SPARSE_TAG && !type.observedOnAdd && !type.observedOnRemove) {
      slot = type.slot;
    }
    return type;
  }
}

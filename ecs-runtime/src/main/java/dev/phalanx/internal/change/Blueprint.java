package dev.phalanx.internal.change;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.Template;
import dev.phalanx.internal.storage.Archetype;
import dev.phalanx.internal.storage.ChunkStore;
import dev.phalanx.internal.storage.Signature;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.StoredType;
import dev.phalanx.spi.DataType.Kind;
import java.util.Arrays;
import java.util.List;

/**
 * Reads the parts of a spawn twice: once to check them and find the archetype, and once to write
 * them. It keeps no values in between, so a spawn stores no reference into long-lived memory.
 */
final class Blueprint {
  private static final int NOT_A_TYPE = -1;

  private final Storage storage;
  private final Signature signature;
  private int[] typeIds = new int[16];
  private int count;
  private int cursor;

  long parent;
  boolean detaches;
  boolean hasObservedSparseTag;

  Blueprint(Storage storage) {
    this.storage = storage;
    signature = new Signature(storage.types);
  }

  /** Checks parts and returns their archetype. */
  Archetype read(Object[] parts, int from, int to) {
    signature.clear();
    count = 0;
    parent = Entities.NONE;
    hasObservedSparseTag = false;
    for (int i = from; i < to; i++) {
      if (parts[i] instanceof Template template) {
        List<Object> nested = template.parts();
        for (int j = 0; j < nested.size(); j++) {
          read(nested.get(j));
        }
      } else {
        read(parts[i]);
      }
    }
    return storage.archetypes.find(signature);
  }

  /** Writes the parts that were last read to a run of rows. Later parts overwrite earlier ones. */
  void write(Object[] parts, int from, int to, ChunkStore chunk, int firstRow, int endRow) {
    cursor = 0;
    for (int i = from; i < to; i++) {
      if (parts[i] instanceof Template template) {
        List<Object> nested = template.parts();
        for (int j = 0; j < nested.size(); j++) {
          write(nested.get(j), chunk, firstRow, endRow);
        }
      } else {
        write(parts[i], chunk, firstRow, endRow);
      }
    }
  }

  private void read(Object part) {
    int typeId = NOT_A_TYPE;
    if (part instanceof ChildOf childOf) {
      parent = childOf.entity();
      detaches = childOf.onParentGone() == OnParentGone.DETACH;
    } else {
      StoredType type = storage.types.ofPart(part);
      if (type.isShared()) {
        signature.add(type, storage.archetypes.canonical(type, part));
      } else if (type.kind == Kind.SPARSE_TAG) {
        hasObservedSparseTag |= type.observedOnAdd;
      } else {
        signature.add(type);
      }
      typeId = type.id;
    }
    if (count == typeIds.length) {
      typeIds = Arrays.copyOf(typeIds, count * 2);
    }
    typeIds[count++] = typeId;
  }

  private void write(Object part, ChunkStore chunk, int firstRow, int endRow) {
    int typeId = typeIds[cursor++];
    if (typeId == NOT_A_TYPE) {
      return;
    }
    StoredType type = storage.types.get(typeId);
    if (type.kind == Kind.FRAGMENT) {
      type.fill(type.columnIn(chunk), firstRow, endRow, part);
    } else if (type.kind == Kind.SPARSE_TAG) {
      for (int row = firstRow; row < endRow; row++) {
        chunk.setSparse(type.slot, row, true);
      }
    }
  }
}

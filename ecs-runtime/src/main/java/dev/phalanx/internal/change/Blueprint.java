package dev.phalanx.internal.change;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.Template;
import dev.phalanx.internal.storage.Archetype;
import dev.phalanx.internal.storage.Archetypes;
import dev.phalanx.internal.storage.ChunkStore;
import dev.phalanx.internal.storage.Signature;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.StoredType;
import dev.phalanx.internal.storage.Types;
import dev.phalanx.internal.value.PartList;
import dev.phalanx.spi.Kind;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the parts of a spawn twice: once to check them and find the archetype, and once to write
 * them. It keeps no values in between, so a spawn stores no reference into long-lived memory.
 */
final class Blueprint {
  private static final int NOT_A_TYPE = -1;

  private final Types types;
  private final StoredType[] byId;
  private final Archetypes archetypes;
  private final Signature signature;
  private int[] typeIds = new int[16];
  private int count;
  private int cursor;

  // The last parts' archetype, if their types alone decide it, as they mostly do in a run of
  // spawns.
  private @Nullable Archetype plainArchetype;
  private boolean isPlain;
  private int sweeps;

  long parent;
  boolean detaches;
  boolean hasObservedSparseTag;

  Blueprint(Storage storage) {
    types = storage.types;
    byId = types.all().toArray(new StoredType[0]);
    archetypes = storage.archetypes;
    signature = new Signature(types);
  }

  /** Checks parts and returns their archetype. */
  Archetype read(Object[] parts, int from, int to) {
    Archetype known = plainArchetype;
    return known != null && isLikeTheLast(parts, from, to) ? known : readAnew(parts, from, to);
  }

  private boolean isLikeTheLast(Object[] parts, int from, int to) {
    if (to - from != count || sweeps != archetypes.sweeps()) {
      return false;
    }
    for (int i = 0; i < count; i++) {
      Object part = parts[from + i];
      StoredType type = byId[typeIds[i]];
      if (part != null && part.getClass() == type.javaType) {
        type.checkValue(part);
      } else if (part != type.javaType) {
        return false;
      }
    }
    return true;
  }

  private Archetype readAnew(Object[] parts, int from, int to) {
    plainArchetype = null;
    isPlain = true;
    signature.clear();
    count = 0;
    parent = Entities.NONE;
    hasObservedSparseTag = false;
    for (int i = from; i < to; i++) {
      if (parts[i] instanceof Template template) {
        isPlain = false;
        List<Object> nested = PartList.frozen(template.parts());
        for (int j = 0; j < nested.size(); j++) {
          read(nested.get(j));
        }
      } else {
        read(parts[i]);
      }
    }
    Archetype archetype = archetypes.find(signature);
    // Or it would keep the last shared values alive.
    signature.clear();
    if (isPlain) {
      plainArchetype = archetype;
      sweeps = archetypes.sweeps();
    }
    return archetype;
  }

  /** Writes the parts that were last read to a run of rows. Later parts overwrite earlier ones. */
  void write(Object[] parts, int from, int to, ChunkStore chunk, int firstRow, int endRow) {
    cursor = 0;
    for (int i = from; i < to; i++) {
      if (parts[i] instanceof Template template) {
        List<Object> nested = PartList.frozen(template.parts());
        for (int j = 0; j < nested.size(); j++) {
          write(nested.get(j), chunk, firstRow, endRow);
        }
      } else {
        write(parts[i], chunk, firstRow, endRow);
      }
    }
  }

  /** Like {@link #write(Object[], int, int, ChunkStore, int, int)}, for one row. */
  void write(Object[] parts, int from, int to, ChunkStore chunk, int row) {
    if (!isPlain) {
      write(parts, from, to, chunk, row, row + 1);
      return;
    }
    for (int i = 0; i < count; i++) {
      StoredType type = byId[typeIds[i]];
      if (type.kind == Kind.FRAGMENT) {
        type.store(type.columnIn(chunk), row, parts[from + i]);
      } else if (type.kind == Kind.SPARSE_TAG) {
        chunk.setSparse(type.slot, row, true);
      }
    }
  }

  private void read(Object part) {
    int typeId = NOT_A_TYPE;
    if (part instanceof ChildOf childOf) {
      isPlain = false;
      parent = childOf.entity();
      detaches = childOf.onParentGone() == OnParentGone.DETACH;
    } else {
      StoredType type = types.ofPart(part);
      if (type.isShared()) {
        isPlain = false;
        signature.add(type, archetypes.canonical(type, part));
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
    StoredType type = byId[typeId];
    if (type.kind == Kind.FRAGMENT) {
      type.fill(type.columnIn(chunk), firstRow, endRow, part);
    } else if (type.kind == Kind.SPARSE_TAG) {
      for (int row = firstRow; row < endRow; row++) {
        chunk.setSparse(type.slot, row, true);
      }
    }
  }
}

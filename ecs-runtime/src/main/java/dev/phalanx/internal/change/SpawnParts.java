package dev.phalanx.internal.change;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.Template;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.Archetypes;
import dev.phalanx.internal.storage.table.Signature;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.internal.value.PartList;
import java.util.Arrays;
import java.util.List;

/**
 * Reads the parts of a spawn twice: once to check them and find the archetype, and once to write
 * them. It keeps no values in between, so a spawn stores no reference into long-lived memory.
 */
final class SpawnParts {
  private static final int NOT_A_TYPE = -1;

  private final Types types;
  private final Archetypes archetypes;
  private final Signature signature;
  private final RowWriter writer;
  private int[] typeIds = new int[16];
  private int count;
  private int cursor;

  long parent;
  boolean detaches;
  boolean hasChildren;

  SpawnParts(Storage storage, RowWriter writer) {
    this.writer = writer;
    types = storage.types;
    archetypes = storage.archetypes;
    signature = new Signature(types);
  }

  /** Checks parts and returns their archetype. */
  Archetype read(Object[] parts, int from, int to) {
    signature.clear();
    count = 0;
    parent = Entities.NONE;
    hasChildren = false;
    for (int i = from; i < to; i++) {
      if (parts[i] instanceof Template template) {
        if (!template.children().isEmpty()) {
          hasChildren = true;
          PartCheck.check(types, template);
        }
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
    return archetype;
  }

  /** Writes the parts that were last read to a run of rows. Later parts overwrite earlier ones. */
  void write(Object[] parts, int from, int to, StoredChunk chunk, int firstRow, int endRow) {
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

  private void read(Object part) {
    int typeId = NOT_A_TYPE;
    if (part instanceof ChildOf childOf) {
      parent = childOf.entity();
      detaches = childOf.onParentGone() == OnParentGone.DETACH;
    } else {
      StoredType type = types.ofPart(part);
      if (type.isShared()) {
        signature.add(type, archetypes.canonical(type, part));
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

  private void write(Object part, StoredChunk chunk, int firstRow, int endRow) {
    int typeId = typeIds[cursor++];
    if (typeId != NOT_A_TYPE) {
      writer.fill(chunk, firstRow, endRow, types.get(typeId), part);
    }
  }
}

package dev.phalanx.internal.history;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.snapshot.TypeSaver;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Kind;

/** All the values of one type at one moment, with the entities that have them. */
final class TypeCopy {
  final LongList entities = new LongList();
  final SavedType values;

  /** By entity, its row of the values. Empty for a fragment, whose rows follow the entities. */
  final IntList sharedRows = new IntList();

  private final StoredType type;
  private final TypeSaver saver;

  TypeCopy(StoredType type, TypeSaver saver) {
    this.type = type;
    this.saver = saver;
    values = saver.newBuffer();
  }

  void take(Storage storage) {
    entities.clear();
    values.clear();
    sharedRows.clear();
    for (Archetype at = storage.archetypes.first(); at != null; at = at.next()) {
      for (int i = 0; i < at.chunkCount && (type.isSparse || at.has(type)); i++) {
        take(at.chunks[i]);
      }
    }
  }

  long bytes() {
    return 8L * entities.elements().length + 4L * sharedRows.elements().length + values.bytes();
  }

  private void take(StoredChunk chunk) {
    if (type.isSparse) {
      takeSparse(chunk);
      return;
    }
    entities.addFirstOf(chunk.entities, chunk.size);
    if (type.kind == Kind.FRAGMENT) {
      saver.append(chunk.column(type), 0, chunk.size, values);
    } else {
      int row = saver.append(chunk.value(type), values);
      for (int i = 0; i < chunk.size; i++) {
        sharedRows.add(row);
      }
    }
  }

  private void takeSparse(StoredChunk chunk) {
    for (int word = 0; word << 6 < chunk.size; word++) {
      for (long bits = chunk.sparseBits().word(type.slot, word); bits != 0; bits &= bits - 1) {
        int row = word << 6 | Long.numberOfTrailingZeros(bits);
        entities.add(chunk.entities[row]);
        saver.append(chunk.column(type), chunk.valueRow(row, type), 1, values);
      }
    }
  }
}

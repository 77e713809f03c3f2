package dev.phalanx.internal.snapshot;

import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedArchetype;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.image.TypeCursors;
import dev.phalanx.internal.storage.Archetype;
import dev.phalanx.internal.storage.ChunkStore;
import dev.phalanx.internal.storage.EntityTable;
import dev.phalanx.internal.storage.Signature;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.StoredType;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Replaces a world's entities with a staged image's, in the chunks that the world already has. */
final class StorageRestore {
  private final Storage storage;
  private final Staging staging;
  private final Image image;

  // Entities whose tag was sparse when saved and is part of the archetype now.
  private final Map<StoredType, LongArrayList> toTag = new LinkedHashMap<>();
  private int position;

  StorageRestore(Storage storage, Staging staging) {
    this.storage = storage;
    this.staging = staging;
    image = staging.image;
  }

  void run() {
    storage.chunks.releaseAll();
    storage.types.shared().forEach(type -> type.defaultShared = null);
    for (TypeLoader loader : staging.loaders()) {
      if (loader.saved.defaultRow != SavedType.NO_ROW && loader.type.kind == Kind.MUTABLE_SHARED) {
        loader.type.defaultShared = loader.value(loader.saved.defaultRow);
      }
    }
    deadSlots();
    TypeCursors cursors = new TypeCursors();
    image.archetypes.forEach(saved -> archetype(saved, cursors.next(saved)));
    toTag.forEach((tag, entities) -> entities.forEach((long entity) -> addTag(entity, tag)));
    storage.family.clear();
    for (int i = 0; i < image.links.size(); i += 3) {
      storage.family.attach(
          image.links.getInt(i), image.links.getInt(i + 1), image.links.getInt(i + 2) != 0);
    }
    storage.sweepIfCrowded();
  }

  private void deadSlots() {
    EntityTable entities = storage.entities;
    entities.resetTo(image.slots(), image.living.size(), image.freshGeneration);
    for (int i = 0; i < image.free.size(); i++) {
      entities.move(image.free.getLong(i), Table.NOWHERE);
      entities.free().push(EntityTable.index(image.free.getLong(i)));
    }
    image.retired.forEach((int index) -> entities.entries()[index] = EntityTable.RETIRED);
  }

  private void archetype(SavedArchetype saved, IntArrayList offsets) {
    Signature signature = new Signature(storage.types);
    for (int i = 0; i < offsets.size(); i++) {
      TypeLoader loader = staging.loader(saved.types().get(i));
      if (loader != null && loader.type.isShared()) {
        signature.add(
            loader.type,
            storage.archetypes.canonical(loader.type, loader.value(offsets.getInt(i))));
      } else if (loader != null
          && loader.type.kind != Kind.SPARSE_TAG
          && loader.saved.kind != Kind.SPARSE_TAG) {
        signature.add(loader.type);
      }
    }
    // It has rows already if a dropped type was all that set two saved archetypes apart.
    Archetype archetype = storage.archetypes.find(signature);
    for (int done = 0; done < saved.rows(); ) {
      ChunkStore chunk = storage.chunks.withRoom(archetype, saved.rows() - done);
      int row = chunk.size;
      int count = Math.min(saved.rows() - done, chunk.entities.length - row);
      enter(chunk, count);
      for (int i = 0; i < offsets.size(); i++) {
        TypeLoader loader = staging.loader(saved.types().get(i));
        if (loader != null) {
          fill(loader, offsets.getInt(i), done, chunk, row, count);
        }
      }
      done += count;
    }
  }

  private void enter(ChunkStore chunk, int count) {
    int first = chunk.size;
    image.living.getElements(position, chunk.entities, first, count);
    position += count;
    chunk.size += count;
    chunk.markReceived();
    storage.entities.moveRun(chunk.entities, first, chunk.size, chunk.place(0));
  }

  /**
   * Gives rows of a chunk one type's data, from the saved archetype's rows that start at {@code
   * savedRow}.
   */
  private void fill(
      TypeLoader loader, int offset, int savedRow, ChunkStore chunk, int row, int count) {
    StoredType type = loader.type;
    if (type.kind == Kind.FRAGMENT) {
      loader.copy(offset + savedRow, type.columnIn(chunk), row, count);
    } else if (type.kind == Kind.CHUNK && row == 0) {
      chunk.chunkValues[Arrays.asList(chunk.archetype.chunkTypes).indexOf(type)] =
          loader.value(offset + (savedRow + count - 1) / SavedArchetype.CHUNK_ROWS);
    } else if (type.kind == Kind.SPARSE_TAG || loader.saved.kind == Kind.SPARSE_TAG) {
      for (int i = 0; i < count; i++) {
        long word =
            loader.saved.kind == Kind.SPARSE_TAG
                ? loader.saved.bits.getLong(offset + (savedRow + i) / Long.SIZE)
                : -1L;
        if ((word & 1L << (savedRow + i)) == 0) {
          continue;
        }
        if (type.kind == Kind.SPARSE_TAG) {
          chunk.setSparse(type.slot, row + i, true);
        } else {
          toTag.computeIfAbsent(type, key -> new LongArrayList()).add(chunk.entities[row + i]);
        }
      }
    }
  }

  private void addTag(long entity, StoredType tag) {
    int place = storage.entities.place(entity);
    ChunkStore chunk = storage.chunks.at(place);
    storage.mover.move(
        chunk, Table.row(place), storage.archetypes.with(chunk.archetype, tag, null));
  }
}

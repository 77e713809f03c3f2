package dev.phalanx.internal.change;

import dev.phalanx.internal.storage.Archetype;
import dev.phalanx.internal.storage.ChunkStore;
import dev.phalanx.internal.storage.Landing;
import dev.phalanx.internal.storage.Matches;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.StoredType;
import dev.phalanx.internal.value.Prototype;
import dev.phalanx.spi.Column;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Changes all the entities of a query: by whole chunks, or one by one where rows differ or an
 * observer must see each.
 */
public final class BulkEditor {
  private final Storage storage;
  private final Editor editor;

  BulkEditor(Storage storage, Editor editor) {
    this.storage = storage;
    this.editor = editor;
  }

  /**
   * Adds a part from {@link PartCheck#keepForMany}, and returns how many entities could not be
   * linked.
   */
  public int addAll(Filter filter, Object part) {
    Matches matches = storage.matching(filter);
    if (Editor.isCompound(part)) {
      int refused = 0;
      for (long entity : matches.entities()) {
        refused += editor.addCompound(entity, part) ? 0 : 1;
      }
      return refused;
    }
    StoredType type = storage.types.ofPart(part);
    if (type.observedOnAdd || matches.matcher.testsRows()) {
      for (long entity : matches.entities()) {
        editor.add(storage.entities.place(entity), type, part);
      }
    } else {
      matches.list.archetypes().forEach(archetype -> add(archetype, type, part));
    }
    return 0;
  }

  public void removeAll(Filter filter, StoredType type) {
    Matches matches = storage.matching(filter);
    if (type.observedOnRemove || matches.matcher.testsRows()) {
      for (long entity : matches.entities()) {
        editor.remove(storage.entities.place(entity), type);
      }
      return;
    }
    for (Archetype from : matches.list.archetypes()) {
      if (type.kind == Kind.SPARSE_TAG) {
        forEachChunk(from, chunk -> chunk.setSparse(type.slot, false));
      } else if (from.has(type)) {
        moveAll(from, storage.archetypes.without(from, type), Landing.IGNORE);
      }
    }
  }

  public void destroyAll(Filter filter) {
    Matches matches = storage.matching(filter);
    if (!matches.matcher.testsRows()) {
      matches.list.archetypes().stream()
          .filter(editor::canDestroyInBulk)
          .forEach(storage.mover::destroyAll);
    }
    for (long entity : matches.entities()) {
      int place = storage.entities.place(entity);
      if (place != Table.NOWHERE) {
        editor.destroy(entity, place);
      }
    }
  }

  private void add(Archetype from, StoredType type, Object part) {
    if (type.kind == Kind.SPARSE_TAG) {
      forEachChunk(from, chunk -> chunk.setSparse(type.slot, true));
      return;
    }
    Archetype to = storage.archetypes.with(from, type, part);
    if (to != from
        && (part instanceof Prototype || (part instanceof Class && type.hasInitialisers()))) {
      moveAllStaged(from, to, type, part);
      return;
    }
    if (part instanceof Prototype) {
      forEachChunk(
          from,
          chunk -> {
            type.copyRun(type.stage(part, chunk.size), 0, type.columnIn(chunk), 0, chunk.size);
            chunk.markChanged(type.watchers);
          });
      return;
    }
    Landing write =
        type.kind != Kind.FRAGMENT
            ? Landing.IGNORE
            : (chunk, first, end) -> {
              type.fill(type.columnIn(chunk), first, end, part);
              chunk.markChanged(type.watchers);
            };
    if (to != from) {
      moveAll(from, to, write);
    } else if (!(part instanceof Class)) {
      forEachChunk(from, chunk -> write.landed(chunk, 0, chunk.size));
    }
  }

  /** Makes the values before each chunk moves, so that user code leaves no row half made. */
  private void moveAllStaged(Archetype from, Archetype to, StoredType type, Object part) {
    while (from.chunkCount != 0) {
      ChunkStore source = from.chunks[0];
      int[] landed = {0};
      Column staged = type.stage(part, source.size);
      storage.mover.moveRun(
          source,
          0,
          source.size,
          to,
          (chunk, first, end) -> {
            type.copyRun(staged, landed[0], type.columnIn(chunk), first, end - first);
            landed[0] += end - first;
          });
    }
  }

  private void moveAll(Archetype from, Archetype to, Landing landing) {
    while (from.chunkCount != 0) {
      storage.mover.moveRun(from.chunks[0], 0, from.chunks[0].size, to, landing);
    }
  }

  private static void forEachChunk(Archetype archetype, Consumer<ChunkStore> action) {
    Arrays.stream(archetype.chunks, 0, archetype.chunkCount).forEach(action);
  }
}

package dev.phalanx.internal.snapshot;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.image.Span;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.ChunkAllocator;
import dev.phalanx.internal.storage.table.RestoredChunks;
import dev.phalanx.internal.storage.table.Signature;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Replaces a world's entities with an image's, in three steps: the constructor runs all user code
 * and checks the limits, {@link #makeRoom} gets the memory, and only {@link #commit} touches the
 * world.
 */
final class StorageRestore {
  /** A migration's value for an entity's fragment, in the first row of a column. */
  private record NewValue(long entity, StoredType type, FieldColumn value) {}

  private final Storage storage;
  private final Matching matching;
  private final Image image;
  private final Values values;
  private final Layout layout;
  private final List<SparseLoader> sparse = new ArrayList<>();
  private final Map<StoredType, FragmentLoader> loaders = new HashMap<>();
  private final Map<StoredType, Object> defaultShared = new HashMap<>();

  // For each chunk in turn.
  private final List<Object[]> chunkValues = new ArrayList<>();
  private final List<NewValue> newValues = new ArrayList<>();

  StorageRestore(
      Storage storage, Matching matching, Layout layout, Values values, Migration migration) {
    this.storage = storage;
    this.matching = matching;
    this.layout = layout;
    this.values = values;

    image = matching.image;
    long chunks =
        layout.runs.values().stream()
            .mapToLong(runs -> (rowsOf(runs) - 1) / Table.MAX_ROWS + 1)
            .sum();
    if (chunks > ChunkAllocator.MAX_CHUNKS) {
      throw new IllegalArgumentException(
          "The snapshot would take "
              + chunks
              + " chunks in this world, which holds at most "
              + ChunkAllocator.MAX_CHUNKS
              + ". Each combination of types and shared values takes at least one.");
    }
    layout.runs.forEach(this::prepare);
    loaders.values().forEach(FragmentLoader::prepare);
    migration.forEachEdit(this::prepare);
    storage
        .types
        .sparse()
        .forEach(type -> sparse.add(new SparseLoader(type, matching, layout.spans, migration)));
    for (StoredType type : storage.types.shared()) {
      SavedType saved = matching.savedType(type.descriptor);
      if (saved != null
          && saved.defaultRow != SavedType.NO_ROW
          && type.kind == Kind.MUTABLE_SHARED) {
        defaultShared.put(type, values.shared(type, saved.defaultRow));
      }
    }
  }

  /** Gets the memory. The world's structure must stay as it is until {@link #commit}. */
  RestoredChunks makeRoom() {
    Map<Archetype, Integer> rows = new LinkedHashMap<>();
    layout.runs.forEach(
        (signature, runs) -> rows.put(storage.archetypes.find(signature), rowsOf(runs)));
    storage.entities.makeRoomToReset(image.slots());
    storage.hierarchy.makeRoom(image.links.isEmpty() ? 0 : image.slots());
    return new RestoredChunks(storage.chunks, rows);
  }

  void commit(RestoredChunks room) {
    values.rewind();
    storage.indexes.drop();
    storage.archetypes.internOnly(values.interned);
    storage.types.shared().forEach(type -> type.defaultShared = defaultShared.get(type));
    List<StoredChunk> chunks = room.begin();
    storage.entities.resetTo(image.living.size(), image.free, image.retired, image.freshGeneration);
    int next = 0;
    for (List<Layout.Run> runs : layout.runs.values()) {
      for (Layout.Run run : runs) {
        for (int done = 0; done < run.count(); ) {
          next += chunks.get(next).size == Table.MAX_ROWS ? 1 : 0;
          done += append(run.span(), run.from() + done, run.count() - done, chunks.get(next));
        }
      }
      next++;
    }
    for (int i = 0; i < chunks.size(); i++) {
      StoredChunk chunk = chunks.get(i);
      chunk.chunkValues = chunkValues.get(i);
      storage.watchers.created(chunk.archetype, chunk.position(0), chunk.size);
    }
    for (int i = 0; i < sparse.size(); i++) {
      sparse.get(i).commit(storage);
    }
    applyEdits();
    storage.hierarchy.clear();
    for (int i = 0; i < image.links.size(); i += 3) {
      storage.hierarchy.attach(
          image.links.get(i), image.links.get(i + 1), image.links.get(i + 2) != 0);
    }
  }

  private void prepare(Signature signature, List<Layout.Run> runs) {
    List<StoredType> chunkTypes = new ArrayList<>();
    for (StoredType type : signature.types(storage.types)) {
      if (type.kind == Kind.FRAGMENT) {
        FragmentLoader loader =
            loaders.computeIfAbsent(type, absent -> new FragmentLoader(type, matching));
        runs.forEach(run -> loader.expect(run.span(), run.from(), run.count()));
      } else if (type.kind == Kind.CHUNK) {
        chunkTypes.add(type);
      }
    }
    // A chunk takes the values of the saved chunk that its first row was in.
    int position = 0;
    for (Layout.Run run : runs) {
      for (int row = Math.floorMod(-position, Table.MAX_ROWS);
          row < run.count();
          row += Table.MAX_ROWS) {
        Object[] made = new Object[chunkTypes.size()];
        int spanRow = run.from() + row;
        Arrays.setAll(made, i -> chunkValue(chunkTypes.get(i), run.span(), spanRow));
        chunkValues.add(made);
      }
      position += run.count();
    }
  }

  private Object chunkValue(StoredType type, Span span, int row) {
    SavedType saved = matching.savedType(type.descriptor);
    return saved != null && span.has(saved, row)
        ? values.build(type, span.rowIn(saved, row))
        : requireNonNull(type.descriptor.newInstance());
  }

  private void prepare(long entity, Migration.Edit edit) {
    Object part = edit.part();
    if (edit.type().kind == Kind.FRAGMENT && part != null && !(part instanceof Class)) {
      FieldColumn value = edit.type().descriptor.newColumn(1);
      value.write(0, part);
      newValues.add(new NewValue(entity, edit.type(), value));
    }
  }

  /** Appends as many of the wanted rows as fit in a chunk, and returns their number. */
  private int append(Span span, int spanRow, int wanted, StoredChunk chunk) {
    int first = chunk.size;
    int count = Math.min(wanted, Table.MAX_ROWS - first);
    System.arraycopy(image.living.elements(), span.start() + spanRow, chunk.entities, first, count);
    chunk.size += count;
    storage.entities.moveRows(chunk.entities, first, chunk.size, chunk.place(0));
    for (StoredType type : chunk.archetype.fragments) {
      requireNonNull(loaders.get(type)).copy(span, spanRow, chunk.column(type), first, count);
    }
    return count;
  }

  private void applyEdits() {
    for (NewValue edit : newValues) {
      int place = storage.entities.place(edit.entity());
      StoredChunk chunk = storage.chunks.at(place);
      if (chunk.has(Table.row(place), edit.type())) {
        edit.value()
            .copyRow(0, chunk.column(edit.type()), chunk.valueRow(Table.row(place), edit.type()));
      }
    }
  }

  private static int rowsOf(List<Layout.Run> runs) {
    int rows = 0;
    for (Layout.Run run : runs) {
      rows += run.count();
    }
    return rows;
  }
}

package dev.phalanx.internal.spatial;

import static java.util.Objects.requireNonNull;

import dev.phalanx.internal.grid.Points;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.ChunkAllocator;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Space;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values that a spatial query's getters return, copied to a row for each of some points. */
final class Copies {
  final Points points;
  final StoredType[] types;

  /** Grows whenever the columns are replaced. */
  int edition;

  private final ChunkAllocator chunks;
  private final boolean[] isOptional;
  // Each of these is by value, and empty where it does not apply.
  private final @Nullable FieldColumn[] columns;
  private final boolean[][] has;
  private final @Nullable Object[][] sharedByChunk;
  private int capacity;
  private int filled;

  Copies(Storage storage, Space space, Points points) {
    this.points = points;
    chunks = storage.chunks;
    types = storage.types.ofAll(space.values());
    isOptional = new boolean[types.length];
    columns = new FieldColumn[types.length];
    has = new boolean[types.length][0];
    sharedByChunk = new Object[types.length][0];
    for (int value = 0; value < types.length; value++) {
      isOptional[value] = !space.filter().required().contains(types[value].javaType);
    }
    replaceColumns(1);
  }

  FieldColumn column(int value) {
    return requireNonNull(columns[value]);
  }

  boolean has(int value, int row) {
    return has[value][row];
  }

  @Nullable Object shared(int value, int row) {
    return sharedByChunk[value][Table.chunk(points.places[row])];
  }

  /** Forgets all values, and makes room for those of the points. */
  void reset() {
    int wanted = Math.max(1, points.places.length);
    if (wanted != capacity) {
      replaceColumns(wanted);
    }
    for (int value = 0; value < types.length; value++) {
      Arrays.fill(sharedByChunk[value], null);
      if (types[value].kind == Kind.FRAGMENT) {
        column(value).clear(0, filled);
      }
    }
    filled = points.size;
  }

  /** Takes the shared and chunk fragments of a chunk that some points are in. */
  void takeShared(StoredChunk chunk) {
    for (int value = 0; value < types.length; value++) {
      if (types[value].kind != Kind.FRAGMENT) {
        if (chunk.id >= sharedByChunk[value].length) {
          sharedByChunk[value] = Arrays.copyOf(sharedByChunk[value], 2 * chunk.id);
        }
        sharedByChunk[value][chunk.id] =
            chunk.archetype.has(types[value]) ? chunk.value(types[value]) : null;
      }
    }
  }

  /** Takes the fragments of a range of points. Threads may take different ranges at once. */
  void takeFragments(int from, int to) {
    for (int value = 0; value < types.length; value++) {
      if (isOptional[value] || types[value].isSparse) {
        takeWhereHeld(value, from, to);
      } else if (types[value].kind == Kind.FRAGMENT) {
        take(types[value], column(value), from, to);
      }
    }
  }

  private void take(StoredType type, FieldColumn copy, int from, int to) {
    int[] places = points.places;
    for (int row = from; row < to; row++) {
      type.columns.in(Table.chunk(places[row])).copyRow(Table.row(places[row]), copy, row);
    }
  }

  private void takeWhereHeld(int value, int from, int to) {
    StoredType type = types[value];
    for (int row = from; type.kind == Kind.FRAGMENT && row < to; row++) {
      StoredChunk chunk = chunks.at(points.places[row]);
      int storedRow = Table.row(points.places[row]);
      has[value][row] = chunk.has(storedRow, type);
      if (has[value][row]) {
        chunk.column(type).copyRow(chunk.valueRow(storedRow, type), column(value), row);
      }
    }
  }

  private void replaceColumns(int rows) {
    // Given its capacity last, so that running out of memory leaves none too short.
    capacity = 0;
    filled = 0;
    edition++;
    for (int value = 0; value < types.length; value++) {
      if (types[value].kind == Kind.FRAGMENT) {
        columns[value] = types[value].descriptor.newColumn(rows);
        has[value] = new boolean[isOptional[value] || types[value].isSparse ? rows : 0];
      }
    }
    capacity = rows;
  }
}

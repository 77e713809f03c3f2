package dev.phalanx.internal.rollback;

import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Field;
import dev.phalanx.spi.FieldColumn;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/** What a snapshot leaves out of fragments: those of presentation, and transient fields. */
public final class UnsavedValues {
  private final Storage storage;
  private final List<Rows> byType = new ArrayList<>();

  public UnsavedValues(Storage storage) {
    this.storage = storage;
    for (StoredType type : storage.types.all()) {
      if (type.kind == Kind.FRAGMENT
          && (type.descriptor.isPresentation()
              || type.descriptor.fields().stream().anyMatch(Field::isTransient))) {
        byType.add(new Rows(type));
      }
    }
  }

  public boolean isNeverAny() {
    return byType.isEmpty();
  }

  /** Replaces these values with the world's. Objects in them are not copied. */
  public void capture() {
    byType.forEach(Rows::capture);
  }

  /** Gives them to the entities that have their fragments. */
  public void apply() {
    byType.forEach(rows -> rows.apply(entity -> true));
  }

  /** Gives the presentation fragments to some of those entities. */
  void applyPresentation(LongPredicate which) {
    for (Rows rows : byType) {
      if (rows.type.descriptor.isPresentation()) {
        rows.apply(which);
      }
    }
  }

  /** One fragment's values. */
  private final class Rows {
    final StoredType type;

    private final QueryFilter holders;
    private final int[] transients;
    private final LongList entities = new LongList();
    private FieldColumn values;
    private int capacity;

    Rows(StoredType type) {
      this.type = type;
      List<Field> fields = type.descriptor.fields();
      holders = QueryFilter.withDisabled(storage.types, Filter.all(type.javaType));
      transients =
          IntStream.range(0, fields.size()).filter(i -> fields.get(i).isTransient()).toArray();
      values = type.descriptor.newColumn(0);
    }

    void capture() {
      values.clear(0, entities.size());
      entities.clear();
      Matches.forEachChunk(storage, holders, chunk -> Matches.list(holders, chunk, entities));
      if (entities.size() > capacity) {
        capacity = entities.size() + entities.size() / 4;
        values = type.descriptor.newColumn(capacity);
      }
      for (int i = 0; i < entities.size(); ) {
        int place = storage.entities.place(entities.get(i));
        StoredChunk chunk = storage.chunks.at(place);
        int count = type.isSparse ? 1 : chunk.size;
        chunk.column(type).copyRows(chunk.valueRow(Table.row(place), type), values, i, count);
        i += count;
      }
    }

    void apply(LongPredicate which) {
      for (int i = 0; i < entities.size(); i++) {
        int place = storage.entities.place(entities.get(i));
        if (place != Table.NOWHERE
            && storage.chunks.at(place).has(Table.row(place), type)
            && which.test(entities.get(i))) {
          StoredChunk chunk = storage.chunks.at(place);
          copy(i, chunk.column(type), chunk.valueRow(Table.row(place), type));
          type.outdateCopies(place);
        }
      }
      if (type.hasIndex) {
        storage.indexes.drop();
      }
    }

    private void copy(int row, FieldColumn target, int targetRow) {
      if (type.descriptor.isPresentation()) {
        values.copyRow(row, target, targetRow);
      } else {
        for (int field : transients) {
          System.arraycopy(values.array(field), row, target.array(field), targetRow, 1);
        }
      }
    }
  }
}

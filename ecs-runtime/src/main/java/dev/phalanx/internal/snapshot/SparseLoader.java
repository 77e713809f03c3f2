package dev.phalanx.internal.snapshot;

import static java.util.stream.Collectors.toList;

import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.image.Span;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.type.SparseValues;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Table;
import java.util.BitSet;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Restores one sparse type. Making it gets the memory and runs all user code. */
final class SparseLoader {
  private final StoredType type;
  private final LongList holders = new LongList();
  private final @Nullable SparseValues values;

  SparseLoader(StoredType type, Matching matching, List<Span> spans, Migration migration) {
    this.type = type;
    List<SavedType> sources =
        matching.image.types.stream()
            .filter(saved -> matching.takers(saved).contains(type.descriptor))
            .collect(toList());
    List<BitSet> rows =
        spans.stream().map(span -> rowsWith(span, sources, migration)).collect(toList());
    forEachRow(
        spans, rows, (span, row) -> holders.add(matching.image.living.get(span.start() + row)));
    values = type.isTag() ? null : load(matching, spans, rows);
  }

  /** Gives the type to its entities, which are in their rows by now. */
  void commit(Storage storage) {
    for (int i = 0; i < holders.size(); i++) {
      int place = storage.entities.place(holders.get(i));
      storage.chunks.at(place).sparseBits().set(type.slot, Table.row(place));
    }
    if (values != null) {
      type.setSparseValues(values);
    }
  }

  private BitSet rowsWith(Span span, List<SavedType> sources, Migration migration) {
    BitSet rows = new BitSet();
    sources.forEach(saved -> span.addRowsWith(saved, rows));
    for (int row = 0; !migration.isEmpty() && row < span.archetype().rows(); row++) {
      for (Migration.Edit edit : migration.editsAt(span.start() + row)) {
        if (edit.type() == type) {
          rows.set(row, edit.part() != null);
        }
      }
    }
    return rows;
  }

  private SparseValues load(Matching matching, List<Span> spans, List<BitSet> rows) {
    FragmentLoader loader = new FragmentLoader(type, matching);
    forEachRow(spans, rows, (span, row) -> loader.expect(span, row, 1));
    loader.prepare();
    SparseValues loaded = new SparseValues(type, holders.size());
    forEachRow(
        spans,
        rows,
        (span, row) -> {
          long entity = matching.image.living.get(span.start() + row);
          loaded.makeRoomFor(entity);
          loader.copy(span, row, loaded.column(), loaded.add(entity), 1);
        });
    return loaded;
  }

  private static void forEachRow(List<Span> spans, List<BitSet> rows, ObjIntConsumer<Span> action) {
    for (int i = 0; i < spans.size(); i++) {
      for (int row = rows.get(i).nextSetBit(0); row >= 0; row = rows.get(i).nextSetBit(row + 1)) {
        action.accept(spans.get(i), row);
      }
    }
  }
}

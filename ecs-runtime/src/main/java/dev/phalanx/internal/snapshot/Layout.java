package dev.phalanx.internal.snapshot;

import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.image.Span;
import dev.phalanx.internal.storage.table.Signature;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Declaration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Sorts an image's entities into the archetypes that they get in a world. */
final class Layout {
  /** Adjacent rows of a saved archetype. */
  record Run(Span span, int from, int count) {}

  /** The runs of each archetype, in iteration order. */
  final Map<Signature, List<Run>> runs = new LinkedHashMap<>();

  final List<Span> spans;

  private final Matching matching;
  private final Types types;
  private final Values values;
  private final Migration migration;

  Layout(Matching matching, List<Span> spans, Types types, Values values, Migration migration) {
    this.matching = matching;
    this.types = types;
    this.values = values;
    this.migration = migration;
    this.spans = spans;
    spans.forEach(this::place);
  }

  /** Whether every saved archetype is still one, so that chunks hold the rows that they held. */
  boolean keepsChunks() {
    return runs.size() == matching.image.archetypes.size()
        && runs.values().stream()
            .allMatch(
                list ->
                    list.size() == 1
                        && list.get(0).count() == list.get(0).span().archetype().rows());
  }

  private void place(Span span) {
    Signature common = new Signature(types);
    // What was sparse and is part of the archetype now, with what it was saved as.
    List<Map.Entry<StoredType, SavedType>> splitting = new ArrayList<>();
    for (SavedType saved : span.archetype().types()) {
      for (Declaration taker : matching.takers(saved)) {
        StoredType type = types.of(taker.javaType());
        if (type.isShared()) {
          common.add(type, values.shared(type, span.rowIn(saved, 0)));
        } else if (saved.isSparse && !type.isSparse) {
          splitting.add(Map.entry(type, saved));
        } else {
          common.add(type);
        }
      }
    }
    if (splitting.isEmpty() && migration.isEmpty()) {
      append(common, new Run(span, 0, span.archetype().rows()));
      return;
    }
    for (int row = 0; row < span.archetype().rows(); row++) {
      Signature own = common.copy();
      for (Map.Entry<StoredType, SavedType> split : splitting) {
        if (span.has(split.getValue(), row)) {
          own.add(split.getKey());
        }
      }
      migration.editsAt(span.start() + row).forEach(edit -> apply(edit, own));
      append(own, new Run(span, row, 1));
    }
  }

  private void apply(Migration.Edit edit, Signature signature) {
    StoredType type = edit.type();
    if (edit.part() == null) {
      signature.remove(type);
    } else if (type.isShared()) {
      signature.add(type, values.canonical(type, edit.part()));
    } else {
      signature.add(type);
    }
  }

  private void append(Signature signature, Run run) {
    List<Run> list = runs.computeIfAbsent(signature, absent -> new ArrayList<>(1));
    Run last = list.isEmpty() ? null : list.get(list.size() - 1);
    if (last != null
        && last.span().start() == run.span().start()
        && last.from() + last.count() == run.from()) {
      list.set(list.size() - 1, new Run(run.span(), last.from(), last.count() + run.count()));
    } else {
      list.add(run);
    }
  }
}

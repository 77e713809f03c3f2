package dev.phalanx.internal.snapshot;

import dev.phalanx.internal.image.Span;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.FieldColumn;
import org.jspecify.annotations.Nullable;

/** Fills one fragment's columns from an image. */
final class FragmentLoader {
  private final StoredType type;
  private final @Nullable Source[] sources;

  // A class's defaults come from user code, so they are made before the world is touched.
  private @Nullable FieldColumn defaults;
  private int defaultsNeeded;
  private int defaultsUsed;

  FragmentLoader(StoredType type, Matching matching) {
    this.type = type;
    sources = matching.sources(type.descriptor);
  }

  /** Announces rows that {@link #copy} will be asked for. */
  void expect(Span span, int count) {
    if (!type.descriptor.isRecord() && needsDefaults(span)) {
      defaultsNeeded += count;
    }
  }

  /** Makes the defaults for all the rows that were announced. */
  void prepare() {
    if (defaultsNeeded != 0) {
      defaults = type.descriptor.newColumn(defaultsNeeded);
      defaults.reset(0, defaultsNeeded);
    }
  }

  /** Writes rows of a saved archetype to a column. It runs no user code. */
  void copy(Span span, int spanRow, FieldColumn target, int targetRow, int count) {
    if (needsDefaults(span)) {
      if (defaults == null) {
        target.reset(targetRow, targetRow + count);
      } else {
        defaults.copyRows(defaultsUsed, target, targetRow, count);
        defaultsUsed += count;
      }
    }
    for (int field = 0; field < sources.length; field++) {
      Source source = sources[field];
      if (source != null && span.has(source.type(), spanRow)) {
        source.copy(span.rowIn(source.type(), spanRow), target.array(field), targetRow, count);
      }
    }
  }

  private boolean needsDefaults(Span span) {
    for (Source source : sources) {
      if (source == null || source.hasLost() || !span.has(source.type(), 0)) {
        return true;
      }
    }
    return false;
  }
}

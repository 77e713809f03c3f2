package dev.phalanx.internal.snapshot;

import dev.phalanx.internal.image.Span;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.FieldColumn;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Fills one fragment's columns from an image. */
final class FragmentLoader {
  private final StoredType type;
  private final @Nullable Source[] sources;
  private final boolean hasSparseSource;

  // A class's defaults come from user code, so they are made before the world is touched.
  private @Nullable FieldColumn defaults;
  private int defaultsNeeded;
  private int defaultsUsed;

  FragmentLoader(StoredType type, Matching matching) {
    this.type = type;
    sources = matching.sources(type.descriptor);
    hasSparseSource =
        Arrays.stream(sources).anyMatch(source -> source != null && source.type().isSparse);
  }

  /** Announces rows that {@link #copy} will be asked for. */
  void expect(Span span, int spanRow, int count) {
    int step = hasSparseSource ? 1 : count;
    for (int done = 0; done < count && !type.descriptor.isRecord(); done += step) {
      defaultsNeeded += needsDefaults(span, spanRow + done) ? step : 0;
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
    int step = hasSparseSource ? 1 : count;
    for (int done = 0; done < count; done += step) {
      copyAlike(span, spanRow + done, target, targetRow + done, step);
    }
  }

  /** Copies rows that were saved with the same types. */
  private void copyAlike(Span span, int spanRow, FieldColumn target, int targetRow, int count) {
    if (needsDefaults(span, spanRow)) {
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

  private boolean needsDefaults(Span span, int spanRow) {
    for (Source source : sources) {
      if (source == null || source.hasLost() || !span.has(source.type(), spanRow)) {
        return true;
      }
    }
    return false;
  }
}

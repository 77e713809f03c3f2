package dev.phalanx.internal.inspect;

import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The range of some fields of a dense fragment in each chunk of the archetypes that stand still, so
 * that a scan can pass those by. An archetype does once it has gone from one scan to the next with
 * no write and no change of rows, so one that keeps changing is never measured.
 */
final class StillBounds {
  private static final class Entry {
    long version = -1;
    long seenAt;

    /** By chunk, the least and the greatest of each field. */
    double @Nullable [][] ranges;
  }

  private final StoredType type;
  private final IdentityHashMap<Archetype, Entry> entries = new IdentityHashMap<>();
  private InspectedField[] fields = {};
  // By chunk id. Processors on any thread set these, and all have ended before a scan.
  private boolean[] written = {};
  private long scans;

  StillBounds(StoredType type) {
    this.type = type;
    type.copyHolders = Arrays.copyOf(type.copyHolders, type.copyHolders.length + 1);
    type.copyHolders[type.copyHolders.length - 1] = this::noteWrite;
  }

  void beginScan() {
    entries.values().removeIf(entry -> entry.seenAt != scans);
    scans++;
  }

  /** Returns the ranges of an archetype's chunks, or null if it does not stand still. */
  double @Nullable [][] of(Archetype archetype, InspectedField[] wanted) {
    if (!Arrays.equals(fields, wanted)) {
      fields = wanted;
      entries.clear();
    }
    Entry entry = entries.computeIfAbsent(archetype, unused -> new Entry());
    entry.seenAt = scans;
    long version = archetype.version + type.version;
    if (takeWrites(archetype) || entry.version != version) {
      entry.version = version;
      entry.ranges = null;
    } else if (entry.ranges == null) {
      double[][] ranges = new double[archetype.chunkCount][];
      Arrays.setAll(ranges, i -> measure(archetype.chunks[i]));
      entry.ranges = ranges;
    }
    return entry.ranges;
  }

  static boolean misses(double[] ranges, double[] min, double[] max) {
    for (int field = 0; 2 * field < ranges.length; field++) {
      if (ranges[2 * field] > max[field] || ranges[2 * field + 1] < min[field]) {
        return true;
      }
    }
    return false;
  }

  // A chunk past the array is new, which its archetype's version shows.
  private void noteWrite(int place) {
    int chunk = Table.chunk(place);
    if (chunk < written.length && !written[chunk]) {
      written[chunk] = true;
    }
  }

  private boolean takeWrites(Archetype archetype) {
    boolean any = false;
    for (int i = 0; i < archetype.chunkCount; i++) {
      int chunk = archetype.chunks[i].id;
      if (chunk >= written.length) {
        written = Arrays.copyOf(written, 2 * chunk + 1);
      }
      any |= written[chunk];
      written[chunk] = false;
    }
    return any;
  }

  private double[] measure(StoredChunk chunk) {
    double[] ranges = new double[2 * fields.length];
    for (int field = 0; field < fields.length; field++) {
      Object array = chunk.column(type).array(fields[field].index);
      double least = Double.POSITIVE_INFINITY;
      double greatest = Double.NEGATIVE_INFINITY;
      for (int row = 0; row < chunk.size; row++) {
        double value = RawReads.numberAt(array, row);
        least = value < least ? value : least;
        greatest = value > greatest ? value : greatest;
      }
      ranges[2 * field] = least;
      ranges[2 * field + 1] = greatest;
    }
    return ranges;
  }
}

package dev.phalanx.internal.history;

import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.image.Span;
import dev.phalanx.internal.storage.type.StoredType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The entities as they were before some earlier steps, oldest first. */
final class Moments {
  private static final int ARCHETYPE_BYTES = 256;

  private record Moment(Image image, long bytes) {
    long step() {
      return image.tickIndex;
    }
  }

  private final List<Moment> kept = new ArrayList<>();
  private long bytes;

  int size() {
    return kept.size();
  }

  long bytes() {
    return bytes;
  }

  long newestBytes() {
    return kept.isEmpty() ? 0 : kept.get(kept.size() - 1).bytes();
  }

  long stepOf(int index) {
    return kept.get(index).step();
  }

  long[] steps() {
    return kept.stream().mapToLong(Moment::step).toArray();
  }

  Image at(long step) {
    int index = Arrays.binarySearch(steps(), step);
    if (index < 0) {
      throw new IllegalArgumentException("Step " + step + " is not kept. Give one of steps().");
    }
    return kept.get(index).image();
  }

  void add(Image image) {
    Moment moment = new Moment(image, bytesOf(image));
    kept.add(moment);
    bytes += moment.bytes();
  }

  Image remove(int index) {
    Moment moment = kept.remove(index);
    bytes -= moment.bytes();
    return moment.image();
  }

  void removeFrom(long step) {
    while (!kept.isEmpty() && stepOf(size() - 1) >= step) {
      remove(size() - 1);
    }
  }

  /** Of those between the ends, finds the one that leaves the smallest gap for its age. */
  int leastMissed() {
    long now = stepOf(size() - 1);
    int best = 0;
    double smallest = Double.POSITIVE_INFINITY;
    for (int i = 1; i < size() - 1; i++) {
      double gap = (double) (stepOf(i + 1) - stepOf(i - 1)) / (double) (now - stepOf(i));
      if (gap < smallest) {
        best = i;
        smallest = gap;
      }
    }
    return best;
  }

  Map<Long, @Nullable Object> valuesOf(long entity, StoredType type, int field) {
    Map<Long, @Nullable Object> values = new LinkedHashMap<>();
    for (Moment moment : kept) {
      SavedType saved = moment.image().buffers[type.id];
      int row = saved == null ? SavedType.NO_ROW : rowOf(entity, saved, moment.image());
      if (saved != null && row != SavedType.NO_ROW) {
        values.put(moment.step(), saved.valueAt(field, row));
      }
    }
    return values;
  }

  private static int rowOf(long entity, SavedType type, Image image) {
    long[] living = image.living.elements();
    for (Span span : Span.allOf(image)) {
      int index = span.archetype().types().indexOf(type);
      for (int row = 0; index >= 0 && row < span.archetype().rows(); row++) {
        if (living[span.start() + row] == entity && span.has(type, row)) {
          return span.rowIn(type, row);
        }
      }
    }
    return SavedType.NO_ROW;
  }

  private static long bytesOf(Image image) {
    return 8L * (image.living.elements().length + image.free.elements().length)
        + 4L * (image.links.elements().length + image.retired.elements().length)
        + ARCHETYPE_BYTES * (4L + image.archetypes.size())
        + Arrays.stream(image.buffers).mapToLong(type -> type == null ? 4 : type.bytes()).sum();
  }
}

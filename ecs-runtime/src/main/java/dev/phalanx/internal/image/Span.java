package dev.phalanx.internal.image;

import dev.phalanx.internal.collect.IntList;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Where a saved archetype's data lies.
 *
 * @param start the position of its first entity in {@link Image#living}
 * @param offsets for each of its types, its first row, or its first word of bits
 */
public record Span(SavedArchetype archetype, int start, IntList offsets) {
  /** Returns those of an image, in order. */
  public static List<Span> allOf(Image image) {
    List<Span> spans = new ArrayList<>(image.archetypes.size());
    TypeCursors cursors = new TypeCursors();
    int start = 0;
    for (SavedArchetype archetype : image.archetypes) {
      spans.add(new Span(archetype, start, cursors.next(archetype)));
      start += archetype.rows();
    }
    return spans;
  }

  /** Returns whether the entity in a row has a type. */
  public boolean has(SavedType type, int row) {
    int index = archetype.types().indexOf(type);
    return index >= 0 && has(type, offsets.get(index), row);
  }

  /** Adds the rows whose entities have a type to a set. */
  public void addRowsWith(SavedType type, BitSet rows) {
    int index = archetype.types().indexOf(type);
    if (index >= 0 && type.isSparse) {
      rows.or(
          BitSet.valueOf(
              LongBuffer.wrap(type.bits.elements(), offsets.get(index), archetype.words())));
    } else if (index >= 0) {
      rows.set(0, archetype.rows());
    }
  }

  /** Returns which of a type's values belongs to the entity in a row, which must have the type. */
  public int rowIn(SavedType type, int row) {
    int offset = offsets.get(archetype.types().indexOf(type));
    if (type.isSparse) {
      int word = offset + row / Long.SIZE;
      return type.countBefore(word) + Long.bitCount(type.bits.get(word) & ~(-1L << row));
    }
    return switch (type.kind) {
      case FRAGMENT -> offset + row;
      case CHUNK -> offset + row / SavedArchetype.CHUNK_ROWS;
      default -> offset;
    };
  }

  private static boolean has(SavedType type, int offset, int row) {
    return !type.isSparse || (type.bits.get(offset + row / Long.SIZE) & 1L << row) != 0;
  }
}

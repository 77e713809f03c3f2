package dev.phalanx.internal.storage.query;

import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.Signature;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Filter;
import java.util.List;
import java.util.function.Predicate;

/**
 * A filter in one world's type ids. Archetypes are tested first, and then rows if it names sparse
 * tags.
 */
public final class QueryFilter implements Predicate<Archetype> {
  private final long[] all;
  private final long[] any;
  private final long[] none;
  private final int[] sparseAll;
  private final int[] sparseAny;
  private final int[] sparseNone;
  private final boolean hasAny;
  private final boolean testsRows;

  public QueryFilter(Types types, Filter filter) {
    all = denseBits(types, filter.required());
    any = denseBits(types, filter.anyOf());
    none = denseBits(types, filter.excluded());
    sparseAll = sparseSlots(types, filter.required());
    sparseAny = sparseSlots(types, filter.anyOf());
    sparseNone = sparseSlots(types, filter.excluded());
    hasAny = !filter.anyOf().isEmpty();
    testsRows = sparseAll.length + sparseAny.length + sparseNone.length > 0;
  }

  /** Returns whether some of an archetype's rows may match. */
  @Override
  public boolean test(Archetype archetype) {
    long[] bits = archetype.signature.bits;
    for (int word = 0; word < bits.length; word++) {
      if ((bits[word] & all[word]) != all[word] || (bits[word] & none[word]) != 0) {
        return false;
      }
    }
    return sparseAny.length > 0 || meetsAny(archetype);
  }

  public boolean testsRows() {
    return testsRows;
  }

  public boolean matches(StoredChunk chunk, int row) {
    return test(chunk.archetype) && passes(chunk, row);
  }

  /** Tests a row of a chunk whose archetype has passed. */
  public boolean passes(StoredChunk chunk, int row) {
    return !testsRows || (rowBits(chunk, row >>> 6) & 1L << row) != 0;
  }

  /** Counts the matching rows of a chunk whose archetype has passed. */
  public int count(StoredChunk chunk) {
    if (!testsRows) {
      return chunk.size;
    }
    int count = 0;
    for (int word = 0; word << 6 < chunk.size; word++) {
      count += Long.bitCount(rowBits(chunk, word) & below(chunk.size, word));
    }
    return count;
  }

  /**
   * Lists the matching rows in a range of such a chunk from {@code rows[start]}, and returns the
   * list's end.
   */
  public int pick(StoredChunk chunk, int from, int to, int[] rows, int start) {
    int end = start;
    for (int word = from >>> 6; word << 6 < to; word++) {
      long bits = rowBits(chunk, word) & below(to, word) & ~below(from, word);
      for (; bits != 0; bits &= bits - 1) {
        rows[end++] = word << 6 | Long.numberOfTrailingZeros(bits);
      }
    }
    return end;
  }

  private long rowBits(StoredChunk chunk, int word) {
    long bits = -1L;
    if (sparseAny.length > 0 && !meetsAny(chunk.archetype)) {
      bits = 0;
      for (int slot : sparseAny) {
        bits |= chunk.sparseTags().word(slot, word);
      }
    }
    for (int slot : sparseAll) {
      bits &= chunk.sparseTags().word(slot, word);
    }
    for (int slot : sparseNone) {
      bits &= ~chunk.sparseTags().word(slot, word);
    }
    return bits;
  }

  private boolean meetsAny(Archetype archetype) {
    long[] bits = archetype.signature.bits;
    for (int word = 0; hasAny && word < bits.length; word++) {
      if ((bits[word] & any[word]) != 0) {
        return true;
      }
    }
    return !hasAny;
  }

  /** Returns the bits of a word that stand for rows below the given one. */
  private static long below(int row, int word) {
    int count = row - (word << 6);
    return count >= Long.SIZE ? -1L : count <= 0 ? 0 : (1L << count) - 1;
  }

  private static long[] denseBits(Types types, List<Class<?>> classes) {
    Signature signature = new Signature(types);
    classes.stream().map(types::of).forEach(signature::add);
    return signature.bits;
  }

  private static int[] sparseSlots(Types types, List<Class<?>> classes) {
    return classes.stream()
        .map(types::of)
        .filter(type -> type.isSparse)
        .mapToInt(type -> type.slot)
        .toArray();
  }
}

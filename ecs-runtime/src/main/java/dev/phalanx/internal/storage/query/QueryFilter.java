package dev.phalanx.internal.storage.query;

import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.Signature;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.RowBits;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Filter;
import java.util.List;
import java.util.function.Predicate;

/**
 * A filter in one world's type ids. Archetypes are tested first, and then rows if it names sparse
 * types or asks for a change mark.
 */
public final class QueryFilter implements Predicate<Archetype> {
  private static final int NO_MARK = -1;

  private final long[] all;
  private final long[] any;
  private final long[] none;
  private final StoredType[] sparseAll;
  private final StoredType[] sparseAny;
  private final StoredType[] sparseNone;
  private final int mark;
  private final boolean hasAny;
  private final boolean testsRows;

  public QueryFilter(Types types, Filter filter) {
    this(types, filter, NO_MARK);
  }

  /** Makes a filter that passes only the rows with a change mark in a slot. */
  public QueryFilter(Types types, Filter filter, int mark) {
    this(types, filter, types.excludedBy(filter), mark);
  }

  private QueryFilter(Types types, Filter filter, List<Class<?>> excluded, int mark) {
    this.mark = mark;
    all = denseBits(types, filter.required());
    any = denseBits(types, filter.anyOf());
    none = denseBits(types, excluded);
    sparseAll = sparse(types, filter.required());
    sparseAny = sparse(types, filter.anyOf());
    sparseNone = sparse(types, excluded);
    hasAny = !filter.anyOf().isEmpty();
    testsRows = mark != NO_MARK || sparseAll.length + sparseAny.length + sparseNone.length > 0;
  }

  /** Returns a filter that passes disabled entities like any others. */
  public static QueryFilter withDisabled(Types types, Filter filter) {
    return new QueryFilter(types, filter, filter.excluded(), NO_MARK);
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

  /** Returns whether a row would match in an archetype, if it gained or lost the flipped types. */
  public boolean wouldMatch(StoredChunk chunk, int row, Archetype in, List<StoredType> flipped) {
    return test(in)
        && countHeld(sparseAll, chunk, row, flipped) == sparseAll.length
        && countHeld(sparseNone, chunk, row, flipped) == 0
        && (meetsAny(in) || countHeld(sparseAny, chunk, row, flipped) != 0);
  }

  /** Counts the matching rows of a chunk whose archetype has passed. */
  public int count(StoredChunk chunk) {
    if (!testsRows) {
      return chunk.size;
    }
    int count = 0;
    for (long words = candidates(chunk, 0, chunk.size); words != 0; words &= words - 1) {
      count += Long.bitCount(matchesIn(chunk, Long.numberOfTrailingZeros(words)));
    }
    return count;
  }

  /** Returns the first matching row of such a chunk from a row on, or the chunk's size. */
  public int next(StoredChunk chunk, int from) {
    if (!testsRows) {
      return from;
    }
    for (long words = candidates(chunk, from, chunk.size); words != 0; words &= words - 1) {
      int word = Long.numberOfTrailingZeros(words);
      long bits = rowBits(chunk, word) & RowBits.mask(word, from, chunk.size);
      if (bits != 0) {
        return word << 6 | Long.numberOfTrailingZeros(bits);
      }
    }
    return chunk.size;
  }

  /**
   * Lists the matching rows in a range of such a chunk from {@code rows[start]}, and returns the
   * list's end.
   */
  public int pick(StoredChunk chunk, int from, int to, int[] rows, int start) {
    int end = start;
    for (long words = candidates(chunk, from, to); words != 0; words &= words - 1) {
      int word = Long.numberOfTrailingZeros(words);
      long bits = rowBits(chunk, word) & RowBits.mask(word, from, to);
      for (; bits != 0; bits &= bits - 1) {
        rows[end++] = word << 6 | Long.numberOfTrailingZeros(bits);
      }
    }
    return end;
  }

  /** Returns whether all of a range of such a chunk matches. */
  public boolean passesAll(StoredChunk chunk, int from, int to) {
    for (int word = from >>> 6; testsRows && word << 6 < to; word++) {
      if ((RowBits.mask(word, from, to) & ~rowBits(chunk, word)) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Returns which of the rows from {@code 64 * word} of such a chunk match. */
  public long matchesIn(StoredChunk chunk, int word) {
    return rowBits(chunk, word) & RowBits.mask(word, 0, chunk.size);
  }

  /** Returns a bit for each word of a range in which a row may match. */
  public long candidates(StoredChunk chunk, int from, int to) {
    long words = from < to ? RowBits.wordsOf(from, to) : 0;
    if (sparseAny.length > 0 && !meetsAny(chunk.archetype)) {
      long some = 0;
      for (StoredType type : sparseAny) {
        some |= chunk.sparseBits().summary(type.slot);
      }
      words &= some;
    }
    for (StoredType type : sparseAll) {
      words &= chunk.sparseBits().summary(type.slot);
    }
    return mark == NO_MARK ? words : words & chunk.marks().summary(mark);
  }

  /** Returns a count that grows whenever an entity gains or loses one of its sparse types. */
  public long version() {
    return versionOf(sparseAll) + versionOf(sparseAny) + versionOf(sparseNone);
  }

  private long rowBits(StoredChunk chunk, int word) {
    long bits = -1L;
    if (sparseAny.length > 0 && !meetsAny(chunk.archetype)) {
      bits = 0;
      for (StoredType type : sparseAny) {
        bits |= chunk.sparseBits().word(type.slot, word);
      }
    }
    for (StoredType type : sparseAll) {
      bits &= chunk.sparseBits().word(type.slot, word);
    }
    for (StoredType type : sparseNone) {
      bits &= ~chunk.sparseBits().word(type.slot, word);
    }
    return mark == NO_MARK ? bits : bits & chunk.marks().word(mark, word);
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

  private static int countHeld(
      StoredType[] types, StoredChunk chunk, int row, List<StoredType> flipped) {
    int count = 0;
    for (StoredType type : types) {
      count += chunk.has(row, type) != flipped.contains(type) ? 1 : 0;
    }
    return count;
  }

  private static long versionOf(StoredType[] types) {
    long sum = 0;
    for (StoredType type : types) {
      sum += type.version;
    }
    return sum;
  }

  private static long[] denseBits(Types types, List<Class<?>> classes) {
    Signature signature = new Signature(types);
    classes.stream().map(types::of).forEach(signature::add);
    return signature.bits;
  }

  private static StoredType[] sparse(Types types, List<Class<?>> classes) {
    return classes.stream().map(types::of).filter(type -> type.isSparse).toArray(StoredType[]::new);
  }
}

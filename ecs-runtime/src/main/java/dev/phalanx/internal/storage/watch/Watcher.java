package dev.phalanx.internal.storage.watch;

import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.RowBits;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Kind;
import dev.phalanx.spi.ProcessorMethod;
import java.util.Arrays;

/**
 * The change marks of one method with {@code changed}: a bit for each row that it has yet to see.
 *
 * <p>A row that does not match the method's filter is always marked, and so is due as soon as it
 * comes to match. That does not hold for a watcher that goes by chunk, which visits all of a chunk
 * that has any mark.
 */
public final class Watcher {
  static final int NO_SLOT = -1;

  public final int slot;

  /** Marks the rows whose children are due, since what those read of them has changed. */
  final int parentSlot;

  final QueryFilter filter;

  /** Whether it watches a chunk fragment, whose value differs for a row in another chunk. */
  final boolean watchesChunkValue;

  /** Whether it writes a chunk fragment, which may sum up rows that have since left. */
  boolean summarizes;

  private final boolean takesChunks;
  private final QueryFilter due;

  Watcher(Types types, ProcessorMethod method) {
    slot = types.newMarkSlot();
    parentSlot = method.ofParent().isEmpty() ? NO_SLOT : types.newMarkSlot();
    filter = new QueryFilter(types, method.filter());
    due = new QueryFilter(types, method.filter(), slot);
    takesChunks = method.kind() == ProcessorMethod.Kind.FOR_EACH_CHUNK;
    watchesChunkValue =
        method.changed().stream().anyMatch(type -> types.of(type).kind == Kind.CHUNK);
  }

  /** Notes, while the world is built, a type that the method writes. */
  public void noteWrite(StoredType type) {
    summarizes |= type.kind == Kind.CHUNK;
  }

  /** Returns the slots that its own writes to a type mark. */
  public int[] othersWatching(StoredType type) {
    return Arrays.stream(type.watchers)
        .filter(other -> other != slot && other != parentSlot)
        .toArray();
  }

  /** Returns the rows to visit in a chunk that {@link #isDue}. */
  public QueryFilter rows() {
    return goesByChunk() ? filter : due;
  }

  /** Tests a chunk whose archetype matches. */
  public boolean isDue(StoredChunk chunk) {
    return goesByChunk() ? chunk.marks().summary(slot) != 0 : due.next(chunk, 0) < chunk.size;
  }

  /** Takes the marks off the rows of such a chunk that the method has now seen. */
  public void noteVisited(StoredChunk chunk) {
    RowBits marks = chunk.marks();
    long words = goesByChunk() ? marks.summary(slot) : due.candidates(chunk, 0, chunk.size);
    for (; words != 0; words &= words - 1) {
      int word = Long.numberOfTrailingZeros(words);
      marks.setWord(
          slot, word, goesByChunk() ? 0 : marks.word(slot, word) & ~filter.matchesIn(chunk, word));
    }
  }

  /** Replaces the marks of the rows from {@code 64 * word} with saved ones. */
  public void restore(StoredChunk chunk, int word, long saved) {
    long matching = filter.test(chunk.archetype) ? filter.matchesIn(chunk, word) : 0;
    long marked = goesByChunk() ? saved : saved | ~matching;
    chunk.marks().setWord(slot, word, marked & RowBits.mask(word, 0, chunk.size));
  }

  boolean goesByChunk() {
    return takesChunks || summarizes;
  }

  /** Marks those of some rows that may have come to match or ceased to. */
  void filterTouched(StoredChunk chunk, int from, int to) {
    RowBits marks = chunk.marks();
    if (goesByChunk() || !filter.test(chunk.archetype)) {
      marks.set(slot, from, to, true);
      return;
    }
    for (int word = from >>> 6; filter.testsRows() && word << 6 < to; word++) {
      long unmatched = RowBits.mask(word, from, to) & ~filter.matchesIn(chunk, word);
      marks.setWord(slot, word, marks.word(slot, word) | unmatched);
    }
  }
}

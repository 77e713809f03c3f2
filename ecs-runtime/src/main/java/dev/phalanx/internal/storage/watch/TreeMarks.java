package dev.phalanx.internal.storage.watch;

import dev.phalanx.internal.collect.IntList;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.hierarchy.ParentLinks;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.Archetypes;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.ColumnSet;
import dev.phalanx.internal.storage.type.RowBits;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Table;
import java.util.BitSet;

/** Passes the marks of a watcher that reads parents down the hierarchy. */
public final class TreeMarks {
  private final Watcher watcher;
  private final ColumnSet<RowBits> marks;
  private final Archetypes archetypes;
  private final EntityTable entities;
  private final ParentLinks hierarchy;
  // The indices of entities whose children are yet to be marked.
  private final IntList parents = new IntList();
  private final IntList children = new IntList();
  private final IntList places = new IntList();
  // The ids of the chunks that the method is about to run over.
  private final BitSet running = new BitSet();

  public TreeMarks(
      Watcher watcher,
      Types types,
      Archetypes archetypes,
      EntityTable entities,
      ParentLinks hierarchy) {
    this.watcher = watcher;
    this.archetypes = archetypes;
    this.entities = entities;
    this.hierarchy = hierarchy;
    marks = types.marks;
  }

  /**
   * Marks the children of the entities that have changed as parents. When this happens makes no
   * difference, since a child that comes or goes later is marked for that.
   */
  public void markChildrenOfChanged() {
    for (Archetype at = archetypes.first(); at != null; at = at.next()) {
      for (int i = 0; i < at.chunkCount; i++) {
        StoredChunk chunk = at.chunks[i];
        RowBits bits = chunk.marks();
        for (long words = bits.summary(watcher.parentSlot); words != 0; words &= words - 1) {
          int word = Long.numberOfTrailingZeros(words);
          list(chunk, word, bits.word(watcher.parentSlot, word));
          markChildren();
          bits.setWord(watcher.parentSlot, word, 0);
        }
      }
    }
  }

  /**
   * Marks all that lies below the rows that are due in these chunks, as far down as the method will
   * go. It then moves the chunks that have such rows to the front, and returns their number.
   */
  public int spread(StoredChunk[] chunks, int count) {
    markChildrenOfChanged();
    QueryFilter rows = watcher.rows();
    try {
      for (int i = 0; i < count && hierarchy.linkCount() != 0; i++) {
        StoredChunk chunk = chunks[i];
        running.set(chunk.id);
        long words = watcher.isDue(chunk) ? rows.candidates(chunk, 0, chunk.size) : 0;
        for (; words != 0; words &= words - 1) {
          int word = Long.numberOfTrailingZeros(words);
          list(chunk, word, rows.matchesIn(chunk, word));
        }
      }
      markChildren();
    } finally {
      running.clear();
      parents.clear();
    }
    int due = 0;
    for (int i = 0; i < count; i++) {
      if (watcher.isDue(chunks[i])) {
        chunks[due++] = chunks[i];
      }
    }
    return due;
  }

  public void releaseSpareMemory() {
    parents.trim(Table.MAX_ROWS);
    children.clear();
    children.trim(Table.MAX_ROWS);
    places.trim(Table.MAX_ROWS);
  }

  private void list(StoredChunk chunk, int word, long rows) {
    for (long left = rows; left != 0; left &= left - 1) {
      parents.add(EntityTable.index(chunk.entities[word << 6 | Long.numberOfTrailingZeros(left)]));
    }
  }

  // By generations, in short loops, each of which waits for the memory of many entities at once.
  private void markChildren() {
    while (!parents.isEmpty()) {
      listChildren();
      parents.clear();
      places.clear();
      places.reserve(children.size());
      int[] found = places.elements();
      for (int i = 0; i < children.size(); i++) {
        found[i] = entities.placeAt(children.get(i));
      }
      for (int i = 0; i < children.size(); i++) {
        RowBits bits = marks.in(Table.chunk(found[i]));
        // A child that is marked already is listed too, or does not match and ends the descent.
        if (!bits.has(watcher.slot, Table.row(found[i]))) {
          bits.set(watcher.slot, Table.row(found[i]));
          if (running.get(Table.chunk(found[i]))) {
            parents.add(children.get(i));
          }
        }
      }
    }
  }

  private void listChildren() {
    int[] links = parents.elements();
    for (int i = 0; i < parents.size(); i++) {
      links[i] = hierarchy.firstChildOf(links[i]);
    }
    children.clear();
    for (int count = parents.size(); count != 0; ) {
      int start = children.size();
      for (int i = 0; i < count; i++) {
        if (links[i] != ParentLinks.NONE) {
          children.add(links[i]);
        }
      }
      count = children.size() - start;
      for (int i = 0; i < count; i++) {
        links[i] = hierarchy.nextSiblingOf(children.get(start + i));
      }
    }
  }
}

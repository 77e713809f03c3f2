package dev.phalanx.internal.change;

import dev.phalanx.Entities;
import dev.phalanx.annotations.OnGone;
import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.collect.LongSet;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.internal.storage.hierarchy.ParentLinks;
import dev.phalanx.internal.storage.index.FieldIndex;
import dev.phalanx.internal.storage.index.Indexes;
import dev.phalanx.internal.storage.query.QueryState;
import dev.phalanx.internal.storage.table.ChunkAllocator;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.spi.Table;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * Destroys entities with all that depends on them: their children, and their <em>holders</em>,
 * whose fields name them and have an {@code onGone}. No walk recurses.
 */
public final class Destroyer {
  private final EntityTable entities;
  private final ChunkAllocator chunks;
  private final ParentLinks hierarchy;
  private final Indexes indexes;
  private final FieldIndex[] relations;
  private final Transition transition;
  private final RowWriter writer;
  private final LongSet doomed = new LongSet();

  // The dead whose holders have yet to be dealt with.
  private final LongList gone = new LongList();
  // By relation: what becomes of a holder.
  private final LongConsumer[] fates;

  Destroyer(Storage storage, Transition transition, RowWriter writer) {
    this.transition = transition;
    this.writer = writer;
    entities = storage.entities;
    chunks = storage.chunks;
    hierarchy = storage.hierarchy;
    indexes = storage.indexes;
    relations = indexes.relations;
    fates = Arrays.stream(relations).map(this::fateOf).toArray(LongConsumer[]::new);
  }

  public void destroy(long entity, int place) {
    if (relations.length == 0 && !hierarchy.isLinked(EntityTable.index(entity))) {
      transition.destroy(place, 1);
      return;
    }
    try {
      destroyWithDependants(entity);
      releaseHolders();
    } catch (Throwable e) {
      giveUp();
      throw e;
    }
  }

  /**
   * Destroys the entity at a place, and those in the next rows that can go with it as one range.
   *
   * @param targets has its handle at {@code at}, and theirs up to {@code end}
   * @return how many that was
   */
  int destroyRange(int place, long[] targets, int at, int end) {
    // An observer could have an entity of the range name a later one.
    boolean goesAlone = relations.length != 0 && chunks.at(place).archetype.observedOnRemove;
    int count = 0;
    if (relations.length == 0 && hierarchy.linkCount() == 0) {
      count = chunks.at(place).rangeLength(Table.row(place), targets, at, end);
    } else if (!goesAlone) {
      StoredChunk chunk = chunks.at(place);
      int row = Table.row(place);
      int most = Math.min(end - at, chunk.size - row);
      while (count < most
          && targets[at + count] == chunk.entities[row + count]
          && !isLinked(targets[at + count], false)) {
        count++;
      }
    }
    if (count == 0) {
      destroy(targets[at], place);
      return 1;
    }
    transition.destroy(place, count);
    return count;
  }

  /**
   * Destroys all that match: first those that others may go with, one by one, and then the rest in
   * bulk. Holders lose fragments only after that, so that the rest are still the same.
   */
  void destroyAll(QueryState query) {
    try {
      if (relations.length != 0 || hierarchy.linkCount() != 0) {
        for (long entity : query.entities()) {
          if (entities.isAlive(entity) && isLinked(entity, true)) {
            destroyWithDependants(entity);
          }
        }
      }
      if (relations.length != 0) {
        gone.addAll(query.entities());
      }
      if (query.filter.testsRows()) {
        destroyUnlinked(query.entities());
      } else {
        query.cache.archetypes().forEach(from -> transition.destroy(from.placeAt(0), from.size()));
      }
      releaseHolders();
    } catch (Throwable e) {
      giveUp();
      throw e;
    }
  }

  /** Deals with the holders of handles that were already dead when they were stored. */
  void releaseLateHolders() {
    try {
      for (long handle : indexes.takeSuspects()) {
        if (!entities.isAlive(handle)) {
          gone.add(handle);
        }
      }
      releaseHolders();
    } catch (Throwable e) {
      giveUp();
      throw e;
    }
  }

  private boolean isLinked(long entity, boolean byDestroyOnly) {
    for (FieldIndex relation : relations) {
      if ((!byDestroyOnly || relation.onGone == OnGone.DESTROY) && relation.count(entity) != 0) {
        return true;
      }
    }
    return hierarchy.isLinked(EntityTable.index(entity));
  }

  private void destroyUnlinked(long[] targets) {
    for (int at = 0, count; at < targets.length; at += count) {
      int place = entities.place(targets[at]);
      count = chunks.at(place).rangeLength(Table.row(place), targets, at, targets.length);
      transition.destroy(place, count);
    }
  }

  private void destroyWithDependants(long entity) {
    doomed.add(entity);
    destroyDoomed();
  }

  // Everyone is told, parents first, before anyone goes, so observers see the tree whole.
  private void destroyDoomed() {
    for (int i = 0; i < doomed.size(); i++) {
      for (int child = hierarchy.firstChildOf(EntityTable.index(doomed.get(i)));
          child != ParentLinks.NONE;
          child = hierarchy.nextSiblingOf(child)) {
        if (!hierarchy.detaches(child)) {
          doomed.add(entities.handleAt(child));
        }
      }
      applyFate(OnGone.DESTROY, doomed.get(i));
    }
    for (int i = 0; relations.length != 0 && i < doomed.size(); i++) {
      gone.add(doomed.get(i));
    }
    for (int i = 0; i < doomed.size(); i++) {
      transition.announceDestroy(entities.place(doomed.get(i)));
    }
    for (int i = doomed.size() - 1; i >= 0; i--) {
      hierarchy.isolate(EntityTable.index(doomed.get(i)));
      transition.destroyUnobserved(entities.place(doomed.get(i)));
    }
    doomed.clear();
    doomed.trim(Table.MAX_ROWS);
  }

  private void releaseHolders() {
    // Holders are left to destroy only if a handle was stored late, such as by an observer.
    for (int i = 0; i < gone.size(); i++) {
      applyFate(OnGone.DESTROY, gone.get(i));
      if (doomed.size() != 0) {
        destroyDoomed();
      }
    }
    for (int i = 0; i < gone.size(); i++) {
      applyFate(OnGone.CLEAR, gone.get(i));
    }
    for (int i = 0; i < gone.size(); i++) {
      applyFate(OnGone.REMOVE, gone.get(i));
    }
    gone.truncate(0, Table.MAX_ROWS);
  }

  private void applyFate(OnGone fate, long named) {
    for (int i = 0; i < relations.length; i++) {
      if (relations[i].onGone == fate) {
        relations[i].forEach(named, fates[i]);
      }
    }
  }

  private LongConsumer fateOf(FieldIndex relation) {
    return switch (relation.onGone) {
      case CLEAR -> holder -> clear(relation, entities.place(holder));
      case REMOVE -> holder -> transition.remove(entities.place(holder), 1, relation.type);
      default -> doomed::add;
    };
  }

  private void clear(FieldIndex relation, int place) {
    StoredChunk chunk = chunks.at(place);
    int row = Table.row(place);
    long[] handles = (long[]) chunk.column(relation.type).array(relation.field);
    handles[chunk.valueRow(row, relation.type)] = Entities.NONE;
    writer.noteWritten(relation.type, chunk, row, row + 1);
  }

  /** Leaves the rest to the next flush, which finds the dead handles as it builds the indexes. */
  private void giveUp() {
    doomed.clear();
    gone.clear();
    indexes.drop();
  }
}

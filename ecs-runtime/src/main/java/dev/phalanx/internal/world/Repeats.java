package dev.phalanx.internal.world;

import dev.phalanx.internal.change.Editor;
import dev.phalanx.internal.storage.Archetype;
import dev.phalanx.internal.storage.RowBatch;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.StoredType;
import dev.phalanx.spi.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A short way for a direct call that repeats the one before it on another entity of the same
 * archetype, as calls in a loop do. Those share a {@link RowBatch}. They need no check of the
 * guard, because whatever would forbid them has finished the batch.
 *
 * <p>A call that lets go of references is not batched: they would be held until the next call.
 */
final class Repeats {
  // A shorter batch costs more than it saves, so the next few calls do not open one.
  private static final int WORTHWHILE_ROWS = 4;
  private static final int CALLS_TO_SKIP = 32;

  private final Storage storage;
  private final RowBatch batch;
  private final Editor editor;

  // What the batch is for: one of these is set.
  private @Nullable Class<?> addedValue;
  private @Nullable Class<?> addedDefault;
  private @Nullable Class<?> removed;
  private boolean destroys;

  private boolean hasOpened;
  private int callsToSkip;

  Repeats(Storage storage, Editor editor) {
    this.storage = storage;
    this.editor = editor;
    batch = storage.batch;
  }

  /** Adds a part, or returns false and changes nothing. So do the next two. */
  boolean add(long entity, @Nullable Object part) {
    if (part == null) {
      return false;
    }
    return part.getClass() == addedValue
        ? batch.takes(entity) && batch.add(entity, part)
        : part == addedDefault && take(entity);
  }

  boolean remove(long entity, @Nullable Class<?> type) {
    return type != null && type == removed && take(entity);
  }

  boolean destroy(long entity) {
    return destroys && take(entity);
  }

  /** Prepares for repeats of a call that has added a part to the entity that stood at a place. */
  void expectAdd(Archetype from, int place, StoredType type, Object part) {
    boolean isDefault = part instanceof Class;
    if (isDue()
        && isPlain(type)
        && !type.observedOnAdd
        && !(isDefault && type.hasInitialisers())
        && !from.has(type)
        && from.chunkCount != 0) {
      if (open(from, place, storage.archetypes.with(from, type, null))) {
        batch.gains(type, isDefault);
        addedDefault = isDefault ? type.javaType : null;
        addedValue = isDefault ? null : type.javaType;
      }
    }
  }

  void expectRemove(Archetype from, int place, StoredType type) {
    if (isDue()
        && isPlain(type)
        && !type.observedOnRemove
        && !type.hasReferences()
        && from.has(type)
        && from.chunkCount != 0
        && open(from, place, storage.archetypes.without(from, type))) {
      removed = type.javaType;
    }
  }

  void expectDestroy(Archetype from, int place) {
    if (isDue()
        && !from.hasReferences
        && editor.canDestroyInBulk(from)
        && open(from, place, null)) {
      destroys = true;
    }
  }

  private boolean take(long entity) {
    boolean isTaken = batch.takes(entity);
    if (isTaken) {
      batch.add(entity);
    }
    return isTaken;
  }

  private static boolean isPlain(StoredType type) {
    return type.kind == Kind.FRAGMENT || type.kind == Kind.TAG;
  }

  private boolean isDue() {
    if (hasOpened) {
      hasOpened = false;
      callsToSkip = batch.count() < WORTHWHILE_ROWS ? CALLS_TO_SKIP : 0;
      forget();
    }
    callsToSkip = Math.max(-1, callsToSkip - 1);
    return callsToSkip < 0;
  }

  private boolean open(Archetype from, int place, @Nullable Archetype to) {
    hasOpened = storage.guard.openBatch(from, place, to);
    return hasOpened;
  }

  private void forget() {
    addedValue = null;
    addedDefault = null;
    removed = null;
    destroys = false;
  }
}

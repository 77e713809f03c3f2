package dev.phalanx.internal.snapshot;

import dev.phalanx.SavedEntity;
import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.Span;
import dev.phalanx.internal.method.Clock;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.RestoredChunks;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One restore. Making it changes nothing, and whatever can refuse the snapshot's entities does so
 * then.
 */
final class Restore {
  private final Services services;
  private final Owners owners;
  private final Matching matching;
  private final SignalRestore signals;
  private final SavedPaces paces;
  private final StorageRestore entities;
  private final boolean keepsChunks;

  Restore(
      Services services,
      Owners owners,
      Matching matching,
      Values values,
      Predicate<String> mayDrop,
      @Nullable Consumer<SavedEntity> hook) {
    this.services = services;
    this.owners = owners;
    this.matching = matching;
    Storage storage = services.storage();
    signals = new SignalRestore(services.router(), storage.types, matching);
    owners.checkStates(matching);
    paces = new SavedPaces(services.paces(), matching);
    List<Span> spans = Span.allOf(matching.image);
    Migration migration = new Migration(matching, storage.types);
    if (hook != null) {
      migration.run(hook, spans);
    }
    matching.losses.throwUnless(mayDrop, matching.image);
    Layout layout = new Layout(matching, spans, storage.types, values, migration);
    keepsChunks = migration.isEmpty() && layout.keepsChunks();
    entities = new StorageRestore(storage, matching, layout, values, migration);
    signals.prepare(values, services.paces().isReplaying());
  }

  /**
   * Restores all or, if memory runs out or a processor's or subsystem's state is refused, nothing.
   */
  void commit(ChangeMarks marks) {
    RestoredChunks room = entities.makeRoom();
    Clock clock = services.clock();
    owners.restore(matching, clock);
    services.changes().abandon();
    entities.commit(room);
    Image image = matching.image;
    clock.set(image.tickIndex, image.time, image.delta);
    signals.commit();
    paces.commit();
    if (keepsChunks) {
      marks.restore(matching, this::isMigrated);
    }
    services.storage().entities.releaseSpareMemory();
    services.storage().chunks.trimIds();
    services.storage().sweepIfCrowded();
  }

  /** Replaces only the entities, with those of another moment of the same world. */
  void commitEntities(ChangeMarks marks) {
    entities.commit(entities.makeRoom());
    marks.restore(matching, this::isMigrated);
  }

  private boolean isMigrated(Class<?> javaType) {
    return matching.isMigrated(javaType) || owners.lacksState(matching, javaType);
  }
}

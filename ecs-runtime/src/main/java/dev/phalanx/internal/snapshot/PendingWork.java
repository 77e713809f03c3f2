package dev.phalanx.internal.snapshot;

import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedArchetype;
import dev.phalanx.internal.method.Binding;
import dev.phalanx.internal.signal.Inbox;
import dev.phalanx.internal.signal.PostOffice;
import dev.phalanx.internal.signal.SignalQueue;
import dev.phalanx.internal.signal.Timers;
import dev.phalanx.internal.storage.Archetype;
import dev.phalanx.internal.storage.Storage;
import java.util.BitSet;
import java.util.List;

/** Restores what methods have yet to see: signals and changed chunks. */
final class PendingWork {
  private PendingWork() {}

  static void restoreSignals(PostOffice post, Staging staging) {
    for (Inbox inbox : post.inboxes()) {
      refill(inbox.queue, staging.inboxes.getOrDefault(inbox, List.of()), staging);
    }
    refill(post.forListeners, staging.image.forListeners, staging);
    post.timers.resetTo(staging.image.nextTicket);
    for (Image.Timer timer : staging.image.timers) {
      Image.Signal signal = timer.signal();
      TypeLoader loader = staging.loader(signal.type());
      if (loader != null) {
        post.timers.add(
            new Timers.Timer(
                timer.ticket(), timer.due(), signal.addressee(), loader.value(signal.row())));
      }
    }
  }

  /**
   * Restored chunks start as changed. That stands where a migration has regrouped the rows, or a
   * method is new.
   */
  static void restoreMarks(Storage storage, List<Binding> watchers, Image image) {
    if (watchers.isEmpty() || !hasSavedShape(storage, image)) {
      return;
    }
    for (Binding watcher : watchers) {
      BitSet marks = image.marks.get(new Image.Method(watcher.processor.name(), watcher.savedName));
      int number = 0;
      for (Archetype at = storage.archetypes.first(); marks != null && at != null; at = at.next()) {
        for (int i = 0; i < at.chunkCount; i++) {
          at.chunks[i].changed[watcher.watcher] = marks.get(number++);
        }
      }
    }
  }

  private static boolean hasSavedShape(Storage storage, Image image) {
    Archetype at = storage.archetypes.first();
    for (SavedArchetype saved : image.archetypes) {
      if (at == null || at.size() != saved.rows()) {
        return false;
      }
      at = at.next();
    }
    return true;
  }

  private static void refill(SignalQueue queue, List<Image.Signal> signals, Staging staging) {
    queue.clear();
    for (Image.Signal signal : signals) {
      TypeLoader loader = staging.loader(signal.type());
      if (loader != null) {
        queue.add(signal.addressee(), loader.value(signal.row()));
      }
    }
  }
}

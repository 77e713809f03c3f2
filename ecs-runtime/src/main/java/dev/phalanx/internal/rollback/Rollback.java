package dev.phalanx.internal.rollback;

import dev.phalanx.World;
import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.collect.LongSet;
import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.method.ObserverList;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.snapshot.Snapshots;
import dev.phalanx.internal.storage.Storage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the simulation back and forward again, while presentation stays where it is. */
public final class Rollback {
  private final Services services;
  private final Snapshots snapshots;
  private final List<Audience> ofDepartures = new ArrayList<>();
  private final List<Audience> ofArrivals = new ArrayList<>();
  private final Newborns newborns;
  private final UnsavedValues shown;
  private final Image abandoned = new Image();
  private final UnsavedValues replayedValues;
  private final Image replayed = new Image();

  public Rollback(Services services, Snapshots snapshots, ObserverList observers) {
    this.services = services;
    this.snapshots = snapshots;
    Storage storage = services.storage();
    for (ObserverList.Onlooker observer : observers.onlookers()) {
      (observer.isOfArrivals() ? ofArrivals : ofDepartures).add(new Audience(storage, observer));
    }
    newborns = new Newborns(storage);
    shown = new UnsavedValues(storage);
    replayedValues = new UnsavedValues(storage);
  }

  /** With no unsaved values of that moment, the entities keep those that they have now. */
  public void run(Image state, @Nullable UnsavedValues unsaved, Runnable replay, World world) {
    run(state, state.living, (unsaved == null ? shown : unsaved)::apply, replay, world);
  }

  /** Goes to a state with another past, in which any handle may stand for something else. */
  public void join(Image state, Runnable replay, World world) {
    run(state, new LongList(), () -> {}, replay, world);
  }

  /** The {@code kept} entities are known to be the same in the state and in the world. */
  private void run(Image state, LongList kept, Runnable giveUnsaved, Runnable replay, World world) {
    remember(kept);
    try {
      replay(state, giveUnsaved, replay, world);
      reconcile();
      services.changes().settle(world);
    } finally {
      // After a failure too, so that what the restore held back is let go.
      snapshots.endRollback(world);
    }
  }

  private void replay(Image state, Runnable giveUnsaved, Runnable replay, World world) {
    services.paces().setReplaying(true);
    try {
      snapshots.rollBack(state, world, giveUnsaved);
      replay.run();
    } finally {
      services.paces().setReplaying(false);
    }
  }

  private void reconcile() {
    LongSet strangers = newborns.strangers();
    if (compare(ofDepartures, strangers)) {
      tellDepartures();
    }
    shown.applyPresentation(entity -> !strangers.contains(entity));
    compare(ofArrivals, strangers);
    ofArrivals.forEach(Audience::tell);
  }

  private void remember(LongList kept) {
    shown.capture();
    ofDepartures.forEach(Audience::beforeRollback);
    ofArrivals.forEach(Audience::beforeRollback);
    if (!ofDepartures.isEmpty()) {
      snapshots.capture(abandoned);
    }
    if (!shown.isNeverAny() || !ofDepartures.isEmpty() || !ofArrivals.isEmpty()) {
      newborns.capture(kept);
    }
  }

  /** These observers read what is gone, so the abandoned entities come back for a moment. */
  private void tellDepartures() {
    snapshots.capture(replayed);
    replayedValues.capture();
    snapshots.swapEntities(abandoned);
    shown.apply();
    ofDepartures.forEach(Audience::tell);
    shown.capture();
    snapshots.swapEntities(replayed);
    replayedValues.apply();
  }

  private static boolean compare(List<Audience> all, LongSet strangers) {
    boolean isAnyOwed = false;
    for (Audience audience : all) {
      isAnyOwed |= audience.compare(strangers);
    }
    return isAnyOwed;
  }
}

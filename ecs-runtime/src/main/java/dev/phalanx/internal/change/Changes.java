package dev.phalanx.internal.change;

import dev.phalanx.World;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.table.Archetypes;
import dev.phalanx.internal.timing.Profiler;
import dev.phalanx.internal.timing.Tracers;
import java.util.LinkedHashSet;
import java.util.Set;

/** One world's ways to change its structure, and the flush that applies the deferred ones. */
public final class Changes {
  public static final int MAX_ROUNDS = 64;

  public final Transition transition;
  public final Spawner spawner;
  public final BlueprintBuilder builder;
  public final Editor editor;
  public final Destroyer destroyer;
  public final BulkEditor bulk;

  /** What the next flush applies. */
  public final CommandLog pending = new CommandLog();

  public final Reserver reservations;

  // Apart from the rest, because a direct change applies its observers' work and nothing else.
  public final CommandLog fromObservers = new CommandLog();
  public final Reserver observerReservations;

  /** What observers have thrown during the change that is under way. */
  public final Failures observerFailures = new Failures();

  private final Storage storage;
  private final Archetypes archetypes;
  private final Observers observers;
  private final Profiler profiler;
  private final Tracers tracers;
  private final CommandLog round = new CommandLog();
  private final EntityLists lists;
  private final RowWriter writer;
  private final CommandApplier applier;
  private final Failures flushFailures = new Failures();
  private boolean isFlushing;
  private boolean observersRan;

  public Changes(Storage storage, Observers observers, Profiler profiler, Tracers tracers) {
    this.profiler = profiler;
    this.tracers = tracers;
    this.storage = storage;
    this.observers = observers;
    archetypes = storage.archetypes;
    lists = new EntityLists(storage);
    writer = new RowWriter(storage, lists);
    transition = new Transition(storage, writer, observers);
    destroyer = new Destroyer(storage, transition, writer);
    Births births = new Births(storage, transition, destroyer);
    spawner = new Spawner(storage, transition, writer, births);
    builder = new BlueprintBuilder(storage, transition, writer, births);
    editor = new Editor(storage, transition, spawner);
    bulk = new BulkEditor(storage, transition, editor, destroyer);
    reservations = new Reserver(storage.entities);
    observerReservations = new Reserver(storage.entities);
    applier = new CommandApplier(storage, this, round);
  }

  public long dropped() {
    return applier.dropped();
  }

  public boolean isFlushing() {
    return isFlushing;
  }

  /**
   * Applies all pending commands, and releases the reserved handles that they did not build. Only
   * then does it throw what user code threw on the way.
   */
  public void flush(World world) {
    if (pending.isEmpty() && reservations.isEmpty() && !storage.indexes.hasSuspects()) {
      lists.dropDead(writer);
    } else if (tracers.areOn()) {
      tracers.run(null, () -> applyPending(world));
    } else {
      applyPending(world);
    }
  }

  private void applyPending(World world) {
    try {
      if (profiler.isOn()) {
        profiler.runFlush(pending.count(), () -> drain(pending, world));
      } else {
        drain(pending, world);
      }
    } finally {
      reservations.releaseUnbuilt();
      lists.dropDead(writer);
    }
  }

  /**
   * Ends a direct change by applying what its observers asked for, and throwing what they threw.
   * Inside a flush, the next round applies it.
   */
  public void settle(World world) {
    if (observersRan || archetypes.hasGrown() || lists.hasDeaths()) {
      settleNow(world);
    }
  }

  /** Notes that there may be something to settle. */
  public void noteObserverRan() {
    observersRan = true;
  }

  private void settleNow(World world) {
    if (isFlushing) {
      observerFailures.rethrow();
      return;
    }
    try {
      if (!fromObservers.isEmpty()
          || !observerReservations.isEmpty()
          || !observerFailures.isEmpty()) {
        drain(fromObservers, world);
      }
    } finally {
      if (lists.hasDeaths()) {
        lists.dropDead(writer);
      }
    }
    observersRan = false;
    storage.sweepIfCrowded();
  }

  /** Drops the pending commands, which belong to a run that a restore is replacing. */
  public void abandon() {
    pending.clear();
    fromObservers.clear();
    releaseUnbuilt();
  }

  /** Releases, between ticks, the reserved handles that a flush had no memory left to release. */
  public void releaseUnbuilt() {
    reservations.releaseUnbuilt();
    observerReservations.releaseUnbuilt();
  }

  public void releaseSpareMemory() {
    pending.releaseSpareMemory();
    round.releaseSpareMemory();
    fromObservers.releaseSpareMemory();
    reservations.releaseSpareMemory();
    observerReservations.releaseSpareMemory();
  }

  boolean canBuild(long handle) {
    return (reservations.isUnbuilt(handle) || observerReservations.isUnbuilt(handle))
        && storage.entities.isReserved(handle);
  }

  private void drain(CommandLog source, World world) {
    boolean claimed = storage.guard.claimIfFree();
    isFlushing = true;
    try {
      flushFailures.takeAll(observerFailures);
      applyRounds(source, world);
    } finally {
      isFlushing = false;
      round.clear();
      observers.trace(null);
      if (claimed) {
        storage.guard.release();
      }
      tidyAndRethrow();
    }
  }

  private void tidyAndRethrow() {
    try {
      observerReservations.releaseUnbuilt();
      storage.sweepIfCrowded();
    } finally {
      // Even if memory has run out, or a later flush would throw them as its own.
      flushFailures.rethrow();
    }
  }

  private void applyRounds(CommandLog source, World world) {
    Set<String> culprits = Set.of();
    // The commands that start a flush are no round of a chain.
    for (int rounds = source == pending ? 0 : 1; hasWork(source); rounds++) {
      if (rounds == MAX_ROUNDS / 2) {
        culprits = new LinkedHashSet<>();
        observers.trace(culprits);
      } else if (rounds > MAX_ROUNDS) {
        flushFailures.add(endlessChain(applier.drop(source), culprits));
        return;
      }
      if (source.isEmpty()) {
        releaseLateHolders();
      } else {
        round.swap(source);
        applier.applyAll(world, flushFailures);
        round.clear();
      }

      if (source != fromObservers) {
        source.takeAll(fromObservers);
      }
    }
  }

  // Dead handles wait for the end of a flush, since until then a reserved one may yet be built.
  private boolean hasWork(CommandLog source) {
    return !source.isEmpty() || (source == pending && storage.indexes.hasSuspects());
  }

  private void releaseLateHolders() {
    storage.guard.openLoop();
    try {
      destroyer.releaseLateHolders();
    } finally {
      storage.guard.closeLoop();
      flushFailures.takeAll(observerFailures);
    }
  }

  private static RuntimeException endlessChain(int dropped, Set<String> culprits) {
    return new IllegalStateException(
        "Commands still led to more commands after "
            + MAX_ROUNDS
            + " rounds of one flush, so the rest were dropped, "
            + dropped
            + " in all. "
            + (culprits.isEmpty()
                ? "A deferred command keeps recording another"
                : "These observers keep setting each other off: " + String.join(", ", culprits))
            + ". Give the chain a condition that ends it.");
  }
}

package dev.phalanx.internal.method;

import dev.phalanx.internal.change.Observers;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.table.Archetype;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.internal.storage.type.Types;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.ProcessorMethod.Kind;
import dev.phalanx.spi.Step;
import dev.phalanx.spi.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A world's observers, in schedule order. */
public final class ObserverList implements Observers {
  /**
   * One observer.
   *
   * @param type null if it observes its whole filter
   * @param matcher requires that type too
   */
  private record Observer(
      Binding binding,
      Step step,
      @Nullable StoredType type,
      QueryFilter matcher,
      Consumer<Throwable> onFailure) {}

  private final Storage storage;
  // Those that run for a row that matches after a change, and those for one that matches before.
  private final List<Observer> after = new ArrayList<>();
  private final List<Observer> before = new ArrayList<>();
  private @Nullable Set<String> traced;

  /**
   * An observer of a presentation processor, which a replay does not run.
   *
   * @param isOfArrivals whether it runs for what comes to match, and not for what stops
   * @param run runs it for the entity at a place
   */
  public record Onlooker(
      QueryFilter matcher, @Nullable StoredType type, boolean isOfArrivals, IntConsumer run) {}

  public ObserverList(Storage storage) {
    this.storage = storage;
  }

  /** Takes an observer, before any archetype exists. */
  public void add(BoundMethod method) {
    Binding binding = method.binding();
    Types types = storage.types;
    Filter filter = binding.wholeFilter();
    Kind kind = binding.method.kind();
    boolean runsAfter = kind == Kind.ON_ADD || kind == Kind.ON_ENTER;
    StoredType type =
        binding.method.subject() == void.class ? null : types.of(binding.method.subject());
    if (type != null) {
      observe(type, runsAfter);
    } else {
      filter.required().forEach(wanted -> observe(types.of(wanted), runsAfter));
      filter.anyOf().forEach(wanted -> observe(types.of(wanted), runsAfter));
      types.excludedBy(filter).forEach(unwanted -> observe(types.of(unwanted), !runsAfter));
      boolean wantsNoType = filter.required().isEmpty() && filter.anyOf().isEmpty();
      types.observesEverySpawn |= wantsNoType && runsAfter;
      types.observesEveryDestroy |= wantsNoType && !runsAfter;
    }
    (runsAfter ? after : before)
        .add(
            new Observer(
                binding,
                method.step(),
                type,
                binding.matcher(),
                thrown ->
                    binding.services.changes().observerFailures.add(binding.failure(thrown))));
  }

  /**
   * Returns presentation's observers: first those of departures, and each kind in schedule order.
   */
  public List<Onlooker> onlookers() {
    List<Onlooker> onlookers = new ArrayList<>();
    for (List<Observer> side : List.of(before, after)) {
      for (Observer observer : side) {
        if (observer.binding().processor.isPresentation()) {
          onlookers.add(
              new Onlooker(
                  observer.matcher(),
                  observer.type(),
                  side == after,
                  place ->
                      run(
                          observer,
                          storage.chunks.at(place),
                          Table.row(place),
                          Table.row(place) + 1)));
        }
      }
    }
    return onlookers;
  }

  @Override
  public void spawned(StoredChunk chunk, int from, int to) {
    for (int i = 0; i < after.size(); i++) {
      run(after.get(i), chunk, from, to);
    }
  }

  @Override
  public void destroying(StoredChunk chunk, int row) {
    for (int i = 0; i < before.size() && isAnnounced(chunk, row); i++) {
      run(before.get(i), chunk, row, row + 1);
    }
  }

  @Override
  public void changing(StoredChunk chunk, int row, Archetype to, List<StoredType> flipped) {
    tell(before, chunk, row, to, flipped);
  }

  @Override
  public void changed(StoredChunk chunk, int row, Archetype from, List<StoredType> flipped) {
    tell(after, chunk, row, from, flipped);
  }

  @Override
  public void trace(@Nullable Set<String> names) {
    traced = names;
  }

  private boolean isAnnounced(StoredChunk chunk, int row) {
    return storage.unannounced.size() == 0 || !storage.unannounced.contains(chunk.entities[row]);
  }

  private static void observe(StoredType type, boolean onAdd) {
    type.observedOnAdd |= onAdd;
    type.observedOnRemove |= !onAdd;
  }

  /** Runs those that the row matches now, and does not on the other side of the change. */
  private void tell(
      List<Observer> observers,
      StoredChunk chunk,
      int row,
      Archetype other,
      List<StoredType> flipped) {
    for (int i = 0; i < observers.size() && isAnnounced(chunk, row); i++) {
      Observer observer = observers.get(i);
      if (observer.type() != null
          ? flipped.contains(observer.type())
          : !observer.matcher().wouldMatch(chunk, row, other, flipped)) {
        run(observer, chunk, row, row + 1);
      }
    }
  }

  private void run(Observer observer, StoredChunk chunk, int from, int to) {
    if (!observer.matcher().test(chunk.archetype)
        || (to - from == 1 && !observer.matcher().passes(chunk, from))) {
      return;
    }
    Binding binding = observer.binding();
    if (binding.services.paces().isReplaying() && binding.processor.isPresentation()) {
      return;
    }
    binding.services.changes().noteObserverRan();
    if (traced != null && binding.hasOutput()) {
      traced.add(binding.name());
    }
    boolean claimed = storage.guard.claimIfFree();
    storage.guard.setInProcessor(true);
    try {
      binding.begin();
      RowDispatch.overMatching(
          observer.step(),
          observer.matcher(),
          chunk,
          from,
          to,
          binding.units.beginOnly(),
          observer.onFailure());
    } catch (Throwable fromLocal) {
      observer.onFailure().accept(fromLocal);
    } finally {
      storage.guard.setInProcessor(false);
      if (claimed) {
        storage.guard.release();
      }
    }
  }
}

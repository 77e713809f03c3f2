package dev.phalanx.internal.method;

import dev.phalanx.internal.change.Observers;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.table.StoredChunk;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Filter;
import dev.phalanx.spi.ProcessorMethod;
import dev.phalanx.spi.ProcessorMethod.Kind;
import dev.phalanx.spi.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A world's observers, in schedule order. */
public final class ObserverList implements Observers {
  // The matcher requires the observed type too.
  private record Observer(
      Binding binding,
      Step step,
      StoredType type,
      QueryFilter matcher,
      Consumer<Throwable> onFailure) {}

  private final Storage storage;
  private final List<Observer> onAdd = new ArrayList<>();
  private final List<Observer> onRemove = new ArrayList<>();
  private @Nullable Set<String> traced;

  public ObserverList(Storage storage) {
    this.storage = storage;
  }

  /** Takes an observer, before any archetype exists. */
  public void add(BoundMethod method) {
    Binding binding = method.binding();
    ProcessorMethod description = binding.method;
    Filter filter = description.filter();
    List<Class<?>> required = new ArrayList<>(filter.required());
    required.add(description.subject());
    QueryFilter matcher =
        new QueryFilter(storage.types, new Filter(required, filter.anyOf(), filter.excluded()));
    StoredType type = storage.types.of(description.subject());
    type.observedOnAdd |= description.kind() == Kind.ON_ADD;
    type.observedOnRemove |= description.kind() == Kind.ON_REMOVE;
    (description.kind() == Kind.ON_ADD ? onAdd : onRemove)
        .add(
            new Observer(
                binding,
                method.step(),
                type,
                matcher,
                thrown ->
                    binding.services.changes().observerFailures.add(binding.failure(thrown))));
  }

  @Override
  public void added(@Nullable StoredType type, StoredChunk chunk, int from, int to) {
    tell(onAdd, type, chunk, from, to);
  }

  @Override
  public void addedAll(List<StoredType> types, StoredChunk chunk, int row) {
    for (int i = 0; i < onAdd.size(); i++) {
      if (types.contains(onAdd.get(i).type())) {
        run(onAdd.get(i), chunk, row, row + 1);
      }
    }
  }

  @Override
  public void removing(@Nullable StoredType type, StoredChunk chunk, int row) {
    tell(onRemove, type, chunk, row, row + 1);
  }

  @Override
  public void trace(@Nullable Set<String> names) {
    traced = names;
  }

  private void tell(
      List<Observer> observers, @Nullable StoredType type, StoredChunk chunk, int from, int to) {
    for (int i = 0; i < observers.size(); i++) {
      if (type == null || type == observers.get(i).type()) {
        run(observers.get(i), chunk, from, to);
      }
    }
  }

  private void run(Observer observer, StoredChunk chunk, int from, int to) {
    if (!observer.matcher().test(chunk.archetype)
        || (to - from == 1 && !observer.matcher().passes(chunk, from))) {
      return;
    }
    Binding binding = observer.binding();
    binding.services.changes().noteObserverRan();
    if (traced != null && binding.hasOutput()) {
      traced.add(binding.name());
    }
    boolean claimed = storage.guard.claimIfFree();
    storage.guard.setInProcessor(true);
    try {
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

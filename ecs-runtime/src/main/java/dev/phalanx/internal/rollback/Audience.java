package dev.phalanx.internal.rollback;

import dev.phalanx.internal.collect.LongList;
import dev.phalanx.internal.collect.LongSet;
import dev.phalanx.internal.method.ObserverList;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.query.QueryFilter;
import dev.phalanx.internal.storage.type.StoredType;
import dev.phalanx.spi.Filter;

/** One of presentation's observers, and what a rollback owes it: the difference that it made. */
final class Audience {
  private final Storage storage;
  private final ObserverList.Onlooker observer;

  // An observer of a type hears of an entity that gains or loses that type, and matches then.
  private final Matches before;
  private final Matches after;
  private final LongList owed = new LongList();

  Audience(Storage storage, ObserverList.Onlooker observer) {
    this.storage = storage;
    this.observer = observer;
    StoredType type = observer.type();
    QueryFilter heardOf =
        type == null
            ? observer.matcher()
            : QueryFilter.withDisabled(storage.types, Filter.all(type.javaType));
    before = new Matches(storage, heardOf);
    after = new Matches(storage, heardOf);
  }

  void beforeRollback() {
    before.capture();
  }

  /** Finds whom it must hear of, and returns whether there are any. */
  boolean compare(LongSet strangers) {
    after.capture();
    LongList candidates = (observer.isOfArrivals() ? after : before).entities;
    Matches others = observer.isOfArrivals() ? before : after;
    owed.clear();
    for (int i = 0; i < candidates.size(); i++) {
      long entity = candidates.get(i);
      if (!others.contains(entity) || strangers.contains(entity)) {
        owed.add(entity);
      }
    }
    return owed.size() != 0;
  }

  /** The world must hold those entities. */
  void tell() {
    for (int i = 0; i < owed.size(); i++) {
      observer.run().accept(storage.entities.place(owed.get(i)));
    }
  }
}

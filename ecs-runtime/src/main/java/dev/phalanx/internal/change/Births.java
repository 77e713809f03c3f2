package dev.phalanx.internal.change;

import dev.phalanx.internal.collect.LongSet;
import dev.phalanx.internal.storage.Storage;
import dev.phalanx.internal.storage.entity.EntityTable;
import dev.phalanx.spi.Table;

/**
 * Keeps observers from hearing of new entities until all that belongs with them is set up: their
 * children, their references to each other, and what an initialiser does.
 */
final class Births {
  private final EntityTable entities;
  private final LongSet unannounced;
  private final Transition transition;
  private final Destroyer destroyer;
  private int depth;

  Births(Storage storage, Transition transition, Destroyer destroyer) {
    this.transition = transition;
    this.destroyer = destroyer;
    entities = storage.entities;
    unannounced = storage.unannounced;
  }

  /**
   * Runs code that creates and {@linkplain #add adds} entities, and then announces them in that
   * order. If it throws, they are destroyed unseen. Inside another such call, they wait for its
   * end.
   */
  void together(Runnable creation) {
    int first = unannounced.size();
    depth++;
    try {
      creation.run();
    } catch (Throwable e) {
      for (int i = unannounced.size() - 1; i >= first; i--) {
        int place = entities.place(unannounced.get(i));
        if (place != Table.NOWHERE) {
          destroyer.destroy(unannounced.get(i), place);
        }
      }
      throw e;
    } finally {
      if (--depth == 0) {
        announce();
      }
    }
  }

  void add(long entity) {
    unannounced.add(entity);
  }

  private void announce() {
    try {
      for (int i = 0; i < unannounced.size(); i++) {
        int place = entities.place(unannounced.get(i));
        if (place != Table.NOWHERE) {
          transition.announce(place);
        }
      }
    } finally {
      unannounced.clear();
      unannounced.trim(Table.MAX_ROWS);
    }
  }
}

package dev.phalanx.host.internal.ops;

import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.internal.LinkedLongMap;

/**
 * Keeps the backend's ids apart. An object's id is its host's serial, until a rollback gives the
 * serials out anew while the objects keep their ids.
 */
final class BackendIds {
  // Empty until the first rollback.
  private final LinkedLongMap<Boolean> held = new LinkedLongMap<>();
  private boolean areSerials = true;
  // No serial gets this far.
  private long lastSpare = 1L << 62;

  boolean areSerials() {
    return areSerials;
  }

  /** From now on, each object that the backend has must be {@link #hold held}. */
  void partFromSerials() {
    areSerials = false;
  }

  /** Returns an object with an id that no other has. */
  BackendObject unique(BackendObject object) {
    return !areSerials && held.containsKey(object.id())
        ? new BackendObject(
            ++lastSpare, object.host(), object.kind(), object.asset(), object.quantity())
        : object;
  }

  void hold(BackendObject object) {
    if (!areSerials) {
      held.put(object.id(), true);
    }
  }

  void release(BackendObject object) {
    if (!areSerials) {
      held.remove(object.id());
    }
  }
}

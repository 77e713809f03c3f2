package dev.phalanx.host.internal.ops;

import static java.util.Objects.requireNonNull;

import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.config.HostKind;
import dev.phalanx.host.internal.LinkedLongMap;
import dev.phalanx.host.space.Pose;
import java.util.ArrayDeque;
import java.util.List;

/**
 * One kind's waiting ops, and the objects that the backend has. Those are the backend's truth and
 * not the simulation's, so no snapshot holds them.
 */
final class KindChannel {
  final OpQueue queue = new OpQueue();

  private final HostKind kind;
  private final BackendIds ids;
  // By serial, as the ops are.
  private final LinkedLongMap<BackendObject> live = new LinkedLongMap<>();
  private final ArrayDeque<BackendObject> lifted = new ArrayDeque<>();
  private final Pose pose = new Pose();
  private int resets;

  KindChannel(HostKind kind, BackendIds ids) {
    this.kind = kind;
    this.ids = ids;
  }

  void holdIds() {
    live.values().forEach(ids::hold);
  }

  /** Returns the id by which the backend knows a serial's object, if it is of this kind. */
  long idOf(long serial, long otherwise) {
    BackendObject object = ids.areSerials() ? null : live.get(serial);
    return object == null ? otherwise : object.id();
  }

  /** Queues a reset, which despawns all that the backend has by then. */
  void reset() {
    queue.despawnAll();
    resets++;
  }

  /** Returns how many resets are waiting. */
  int resets() {
    return resets;
  }

  /** Delivers the ops up to and with the next reset, or stops at one that throws and keeps it. */
  void drain(HostBackend backend) {
    int done = 0;
    try {
      for (int waiting = resets; done < queue.size() && resets == waiting; done++) {
        deliver(done, backend);
      }
    } catch (RuntimeException e) {
      throw new IllegalStateException(
          "The backend threw on "
              + describe(done)
              + ". That op and the "
              + (queue.size() - done - 1)
              + " behind it are kept for the next step or frame. "
              + e,
          e);
    } finally {
      queue.removeFirst(done);
    }
  }

  /** Like {@link #drain}, but goes on past the ops that the backend refuses, and reports them. */
  void drainPastFailures(HostBackend backend, List<RuntimeException> failures) {
    int index = 0;
    for (int waiting = resets; index < queue.size() && resets == waiting; ) {
      try {
        // An object whose spawn was given up cannot be moved.
        if (queue.op(index) != OpQueue.Op.TRANSFORM || live.containsKey(queue.id(index))) {
          deliver(index, backend);
        }
        index++;
      } catch (RuntimeException e) {
        failures.add(
            new IllegalStateException("The backend threw on " + describe(index) + ". " + e, e));
        index += giveUp(index);
      }
    }
    queue.removeFirst(index);
  }

  private void deliver(int index, HostBackend backend) {
    long id = queue.id(index);
    switch (queue.op(index)) {
      case TRANSFORM -> backend.transform(idOf(id, id), queue.pose(index, pose));
      case SPAWN -> {
        BackendObject object = ids.unique(queue.spawns.getFirst());
        backend.spawn(object, queue.pose(index, pose));
        queue.spawns.removeFirst();
        live.put(id, object);
        ids.hold(object);
      }
      case LIFT -> {
        lifted.add(requireNonNull(live.get(id)));
        live.remove(id);
      }
      case LOWER -> live.put(id, lifted.remove());
      case DESPAWN -> despawn(id, backend);
      case DESPAWN_ALL -> {
        while (!live.isEmpty()) {
          despawn(live.firstKey(), backend);
        }
        resets--;
      }
    }
  }

  private void despawn(long id, HostBackend backend) {
    BackendObject object = live.get(id);
    if (object != null) {
      backend.despawn(object);
      ids.release(object);
      live.remove(id);
    }
  }

  /** Passes over the call that threw, and returns by how many ops that moves on. */
  private int giveUp(int index) {
    switch (queue.op(index)) {
      case TRANSFORM, LIFT, LOWER -> {}
      case SPAWN -> queue.spawns.removeFirst();
      case DESPAWN -> live.remove(queue.id(index));
      case DESPAWN_ALL -> {
        live.remove(live.firstKey());
        return 0;
      }
    }
    return 1;
  }

  private String describe(int index) {
    return switch (queue.op(index)) {
      case SPAWN -> "the spawn of " + queue.spawns.getFirst();
      case TRANSFORM ->
          "the transform of " + kind + " object " + idOf(queue.id(index), queue.id(index));
      case LIFT, LOWER -> "the renumbering of " + kind + " object " + queue.id(index);
      case DESPAWN -> "the despawn of " + live.get(queue.id(index));
      case DESPAWN_ALL -> "the despawn of " + live.get(live.firstKey());
    };
  }
}

package dev.phalanx.gameplay.replication;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.net.wire.Failures;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongUnaryOperator;

/** Keeps a client's world in step with its replicas, and tells the game. */
final class Mirror {
  final Replicas replicas;

  private final World world;
  private final Layout layout;
  private final ClientListener listener;
  private final Failures failures;

  Mirror(World world, Layout layout, ClientListener listener, Failures failures) {
    this.world = world;
    this.layout = layout;
    this.listener = listener;
    this.failures = failures;
    replicas = new Replicas(layout);
  }

  /** Returns the living entity that a network id stands for, or none. */
  long entityOf(long id) {
    long entity = handleOf(id);
    return entity != Entities.NONE && world.isAlive(entity) ? entity : Entities.NONE;
  }

  /**
   * Applies a batch, or throws with the replicas as they were.
   *
   * @param onceValid runs when nothing can be refused any more, before any callback
   */
  void apply(Batch batch, Runnable onceValid) throws ProtocolException {
    // Empty entities come first, so that fields can name them and no observer runs yet.
    Map<Long, Replica> newcomers = new LinkedHashMap<>();
    List<Edit> edits;
    try {
      for (long id : batch.added.keySet()) {
        newcomers.put(id, new Replica(id, world.spawn(), new Values(layout)));
      }
      edits = prepare(batch, newcomers);
    } catch (ProtocolException | RuntimeException | Error refusal) {
      newcomers.values().forEach(replica -> world.destroy(replica.entity));
      throw refusal;
    }
    onceValid.run();
    tellRemoved(batch.removed.values());
    if (!batch.removed.isEmpty()) {
      edits.forEach(edit -> edit.letGoOf(batch.removed.keySet(), world, layout, failures));
    }
    destroy(batch.removed.values());
    newcomers.values().forEach(replicas::add);
    for (Edit edit : edits) {
      replicas.set(edit.replica, edit.values);
      edit.apply(world, failures);
    }
    for (Edit edit : edits) {
      long entity = edit.replica.entity;
      if (newcomers.containsKey(edit.replica.id)) {
        failures.guard(() -> listener.added(entity));
      } else if (!edit.types.isEmpty() && world.isAlive(entity)) {
        failures.guard(() -> listener.modified(entity, edit.types));
      }
    }
  }

  /** Removes and adds again the replicas that the game destroyed, since the server has them. */
  void revive() throws ProtocolException {
    Batch batch = new Batch();
    for (Replica replica : replicas.all()) {
      if (!world.isAlive(replica.entity)) {
        batch.removed.put(replica.id, replica);
        batch.added.put(replica.id, replica.values);
      }
    }
    apply(batch, () -> {});
  }

  void removeAll() {
    List<Replica> all = List.copyOf(replicas.all());
    tellRemoved(all);
    destroy(all);
  }

  private List<Edit> prepare(Batch batch, Map<Long, Replica> newcomers) throws ProtocolException {
    Map<Replica, Values> targets = new LinkedHashMap<>();
    newcomers.forEach((id, replica) -> targets.put(replica, requireNonNull(batch.added.get(id))));
    targets.putAll(batch.modified);
    for (Set<Long> remapped : List.of(batch.added.keySet(), batch.removed.keySet())) {
      for (long id : remapped) {
        for (Replica referrer : replicas.referrersOf(id)) {
          if (!batch.removed.containsKey(referrer.id)) {
            targets.putIfAbsent(referrer, referrer.values);
          }
        }
      }
    }
    LongUnaryOperator entities =
        id -> {
          Replica newcomer = newcomers.get(id);
          if (newcomer != null) {
            return newcomer.entity;
          }
          return batch.removed.containsKey(id) ? Entities.NONE : entityOf(id);
        };
    List<Edit> edits = new ArrayList<>();
    for (Map.Entry<Replica, Values> target : targets.entrySet()) {
      edits.add(
          new Edit(world, layout, target.getKey(), target.getValue(), this::handleOf, entities));
    }
    return edits;
  }

  private long handleOf(long id) {
    Replica replica = replicas.ofId(id);
    return replica == null ? Entities.NONE : replica.entity;
  }

  // All are told before any goes, so that a callback can follow one's fields to another.
  private void tellRemoved(Collection<Replica> leaving) {
    for (Replica replica : leaving) {
      failures.guard(() -> listener.removed(replica.entity));
    }
  }

  private void destroy(Collection<Replica> leaving) {
    for (Replica replica : leaving) {
      if (world.isAlive(replica.entity)) {
        failures.guard(() -> world.destroy(replica.entity));
      }
      replicas.remove(replica);
    }
  }
}

package dev.phalanx.gameplay.replication;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import dev.phalanx.ChildOf;
import dev.phalanx.Entities;
import dev.phalanx.World;
import dev.phalanx.net.wire.Failures;
import java.io.UncheckedIOException;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/** Keeps a client's world in step with its replicas, and tells the game. */
final class Mirror {
  final Replicas replicas;

  private final World world;
  private final Layout layout;
  private final ClientListener listener;
  private final Failures failures;
  private final Parents parents;

  Mirror(World world, Layout layout, ClientListener listener, Failures failures) {
    this.world = world;
    this.layout = layout;
    this.listener = listener;
    this.failures = failures;
    replicas = new Replicas(layout);
    parents = new Parents(world, layout);
  }

  /** Returns the living entity that a network id stands for, or none. */
  long entityOf(long id) {
    long entity = handleOf(id);
    return entity != Entities.NONE && world.isAlive(entity) ? entity : Entities.NONE;
  }

  /**
   * Applies a batch, or throws with the replicas as they were. What names a newcomer is changed
   * only once all newcomers are whole, so no observer can follow a field to an empty one.
   *
   * @param onceValid runs when nothing can be refused any more, before any callback
   */
  void apply(Batch batch, Runnable onceValid) throws ProtocolException {
    // Newcomers have no handles yet, so an edit that names one is a draft, with none in its place.
    LongUnaryOperator drafted =
        id ->
            batch.removed.containsKey(id) || batch.added.containsKey(id)
                ? Entities.NONE
                : entityOf(id);
    List<Edit> newcomers = new ArrayList<>();
    for (Map.Entry<Long, Values> added : batch.added.entrySet()) {
      Replica replica = new Replica(added.getKey(), new Values(layout), batch.time);
      newcomers.add(edit(batch, replica, added.getValue(), drafted));
    }
    List<Edit> edits = new ArrayList<>();
    for (Map.Entry<Replica, Values> target : targetsOf(batch).entrySet()) {
      edits.add(edit(batch, target.getKey(), target.getValue(), drafted));
    }
    onceValid.run();
    batch.modified.keySet().forEach(replica -> replica.time = batch.time);
    tellRemoved(batch.removed.values());
    if (!batch.removed.isEmpty()) {
      edits.forEach(edit -> edit.letGoOf(batch.removed.keySet(), world, layout, failures));
    }
    destroy(batch.removed.values());
    List<Edit> late = new ArrayList<>();
    List<Edit> done = new ArrayList<>();
    edits.forEach(edit -> (edit.names(batch.added.keySet(), layout) ? late : done).add(edit));
    done.forEach(this::carryOut);
    if (!newcomers.isEmpty()) {
      spawn(batch, newcomers, late);
    }
    late.forEach(this::carryOut);
    done.addAll(late);
    parents.settle(this::entityOf);
    tell(newcomers, done);
    deliverSignals(batch);
  }

  /** Gives some types of a replica the server's values again, whatever the game has done. */
  void reset(Replica replica, Set<Layout.Type> types) throws ProtocolException {
    new Edit(world, layout, replica, replica.values, types::contains, this::entityOf)
        .apply(world, failures);
  }

  /** Removes and adds again the replicas that the game destroyed, since the server has them. */
  void revive() throws ProtocolException {
    Batch batch = new Batch(Double.NEGATIVE_INFINITY);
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

  /** Returns the replicas that stay and may change, with the values that they are to have. */
  private Map<Replica, Values> targetsOf(Batch batch) {
    Map<Replica, Values> targets = new LinkedHashMap<>(batch.modified);
    for (Set<Long> remapped : List.of(batch.added.keySet(), batch.removed.keySet())) {
      for (long id : remapped) {
        for (Replica referrer : replicas.referrersOf(id)) {
          if (!batch.removed.containsKey(referrer.id)) {
            targets.putIfAbsent(referrer, referrer.values);
          }
        }
      }
    }
    return targets;
  }

  private Edit edit(Batch batch, Replica replica, Values values, LongUnaryOperator entities)
      throws ProtocolException {
    return Edit.toward(world, layout, replica, values, id -> formerHandle(batch, id), entities);
  }

  private long formerHandle(Batch batch, long id) {
    Replica removed = batch.removed.get(id);
    return removed != null ? removed.entity : handleOf(id);
  }

  /** Spawns the newcomers whole, and replaces the drafts in both lists. */
  private void spawn(Batch batch, List<Edit> newcomers, List<Edit> late) throws ProtocolException {
    try {
      world.spawnTogether(newcomers.size(), handles -> complete(batch, newcomers, late, handles));
    } catch (UncheckedIOException refusal) {
      throw (ProtocolException) requireNonNull(refusal.getCause());
    } catch (RuntimeException | Error failure) {
      if (replicas.ofId(newcomers.get(0).replica.id) == null) {
        throw failure;
      }
      // An observer threw, and the entities are there all the same.
      failures.add(failure);
    }
  }

  private List<Object[]> complete(
      Batch batch, List<Edit> newcomers, List<Edit> late, long[] handles) {
    Map<Long, Long> byId = new HashMap<>();
    for (int i = 0; i < handles.length; i++) {
      newcomers.get(i).replica.entity = handles[i];
      byId.put(newcomers.get(i).replica.id, handles[i]);
    }
    LongUnaryOperator entities = id -> byId.getOrDefault(id, entityOf(id));
    UnaryOperator<Edit> redone =
        draft -> {
          try {
            return edit(batch, draft.replica, draft.values, entities);
          } catch (ProtocolException refusal) {
            throw new UncheckedIOException(refusal);
          }
        };
    newcomers.replaceAll(edit -> edit.names(byId.keySet(), layout) ? redone.apply(edit) : edit);
    late.replaceAll(redone);
    List<List<Object>> parts = newcomers.stream().map(Edit::parts).collect(toList());
    parents.addTo(parts, newcomers, entities);
    // Before the observers run, since they may ask for a network id.
    for (Edit edit : newcomers) {
      replicas.add(edit.replica);
      record(edit);
    }
    return parts.stream().map(List::toArray).collect(toList());
  }

  private void carryOut(Edit edit) {
    record(edit);
    edit.apply(world, failures);
  }

  private void record(Edit edit) {
    replicas.set(edit.replica, edit.values);
    edit.replica.edits++;
    if (edit.types.contains(ChildOf.class)) {
      parents.noteChange(edit.replica);
    }
  }

  private void tell(List<Edit> newcomers, List<Edit> edits) {
    for (Edit edit : newcomers) {
      failures.guard(() -> listener.added(edit.replica.entity));
    }
    for (Edit edit : edits) {
      if (!edit.types.isEmpty() && world.isAlive(edit.replica.entity)) {
        failures.guard(() -> listener.modified(edit.replica.entity, edit.types));
      }
    }
  }

  private void deliverSignals(Batch batch) throws ProtocolException {
    for (Batch.Signal signal : batch.signals) {
      Object built = signal.build(this::entityOf);
      failures.guard(() -> send(built.getClass(), formerHandle(batch, signal.addressee), built));
    }
  }

  private <S> void send(Class<S> type, long entity, Object signal) {
    if (entity == Entities.NONE) {
      world.signals(type).broadcast(type.cast(signal));
    } else {
      world.signals(type).send(entity, type.cast(signal));
    }
  }

  long handleOf(long id) {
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

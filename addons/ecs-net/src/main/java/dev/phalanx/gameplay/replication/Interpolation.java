package dev.phalanx.gameplay.replication;

import dev.phalanx.World;
import dev.phalanx.net.wire.Failures;
import dev.phalanx.net.wire.Shape;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Gives some fields of the replicas the values that they had on the server a moment ago. */
final class Interpolation {
  private static final int MAX_SAMPLES = 1024;

  private record Sample(double time, Values values) {}

  private final World world;
  private final Map<Layout.Type, List<Slot>> fields;
  private final Failures failures;
  // Only for replicas that are on their way. The first sample is the last that has been reached.
  private final Map<Replica, Deque<Sample>> tracks = new LinkedHashMap<>();
  private double shownTime = Double.NEGATIVE_INFINITY;

  Interpolation(World world, Map<Layout.Type, List<Slot>> fields, Failures failures) {
    this.world = world;
    this.fields = new LinkedHashMap<>(fields);
    this.failures = failures;
  }

  /** Takes in a batch, before the replicas do. */
  void note(Batch batch) {
    batch.removed.values().forEach(tracks::remove);
    batch.modified.forEach(
        (replica, values) -> {
          if (tracks.containsKey(replica) || differ(replica.values, values)) {
            extend(replica, batch.heldUntil(replica), new Sample(batch.time, values));
          }
        });
  }

  /** Has every replica go straight to its latest values. */
  void skipAhead() {
    shownTime = Double.NEGATIVE_INFINITY;
    tracks.forEach(
        (replica, track) -> {
          track.clear();
          track.add(new Sample(shownTime, replica.values));
        });
  }

  void show(double time, BiPredicate<Replica, Layout.Type> isExempt) {
    shownTime = time;
    tracks.entrySet().removeIf(track -> !show(track.getKey(), track.getValue(), isExempt));
  }

  private void extend(Replica replica, double heldUntil, Sample next) {
    Deque<Sample> track = tracks.computeIfAbsent(replica, unused -> new ArrayDeque<>());
    // If this one is late, the way to it starts from what is shown now, and not with a jump.
    double start = Math.min(Math.max(heldUntil, shownTime), next.time);
    if (track.isEmpty() || start > track.getLast().time) {
      track.add(new Sample(start, replica.values));
    }
    track.add(next);
    while (track.size() > MAX_SAMPLES) {
      track.removeFirst();
    }
  }

  /** Returns whether the replica has farther to go. */
  private boolean show(
      Replica replica, Deque<Sample> track, BiPredicate<Replica, Layout.Type> isExempt) {
    if (!world.isAlive(replica.entity)) {
      return false;
    }
    Sample from = track.removeFirst();
    while (!track.isEmpty() && track.getFirst().time <= shownTime) {
      from = track.removeFirst();
    }
    track.addFirst(from);
    for (Layout.Type type : fields.keySet()) {
      if (replica.values.has(type)
          && world.has(replica.entity, type.info.javaType())
          && !isExempt.test(replica, type)) {
        failures.guard(() -> write(replica, type, track.iterator()));
      }
    }
    return track.size() > 1;
  }

  private void write(Replica replica, Layout.Type type, Iterator<Sample> samples) {
    // A fragment that was gained lately waits at its first values. The last sample has it.
    Sample from = samples.next();
    while (!from.values.has(type)) {
      from = samples.next();
    }
    Sample next = samples.hasNext() ? samples.next() : from;
    Sample to = next.values.has(type) ? next : from;
    double share = to.time > from.time ? (shownTime - from.time) / (to.time - from.time) : 0;
    Map<String, @Nullable Object> values =
        new HashMap<>(world.inspect().valuesOf(replica.entity, type.info.javaType()));
    boolean differs = false;
    for (Slot slot : fields.getOrDefault(type, List.of())) {
      double start = slot.number(from.values.bits[slot.index]);
      double way = slot.number(to.values.bits[slot.index]) - start;
      double value = share > 0 && Double.isFinite(way) ? start + share * way : start;
      Object boxed = slot.shape.kind == Shape.Kind.FLOAT ? (Object) (float) value : (Object) value;
      differs |= !boxed.equals(values.put(slot.name, boxed));
    }
    if (differs) {
      world.set(replica.entity, type.info.create(values));
    }
  }

  private boolean differ(Values one, Values other) {
    for (List<Slot> slots : fields.values()) {
      for (Slot slot : slots) {
        if (one.differs(other, slot.index)) {
          return true;
        }
      }
    }
    return false;
  }
}

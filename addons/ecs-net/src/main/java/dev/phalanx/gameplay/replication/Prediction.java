package dev.phalanx.gameplay.replication;

import dev.phalanx.Entities;
import dev.phalanx.SignalListener;
import dev.phalanx.net.wire.Failures;
import java.net.ProtocolException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the viewer ahead of the server: at the server's latest values, with the inputs on top that
 * those do not show yet. Both ends number a client's signals by counting them.
 */
final class Prediction {
  private static final int MAX_PENDING = 1024;

  private record Input(long number, Object signal, SignalListener<Object> step) {}

  private final Map<Class<?>, SignalListener<Object>> steps;
  private final Set<Layout.Type> types;
  private final Mirror mirror;
  private final Failures failures;
  private final Deque<Input> pending = new ArrayDeque<>();
  private long sent;
  private boolean hasNewlyHandled;
  private @Nullable Replica viewer;
  // The viewer's edits when it was last corrected.
  private int edits;

  Prediction(
      Map<Class<?>, SignalListener<Object>> steps,
      Set<Layout.Type> types,
      Mirror mirror,
      Failures failures) {
    this.steps = Map.copyOf(steps);
    this.types = Set.copyOf(types);
    this.mirror = mirror;
    this.failures = failures;
  }

  boolean isInput(Object signal) {
    return steps.containsKey(signal.getClass());
  }

  boolean isFull() {
    return pending.size() >= MAX_PENDING;
  }

  boolean covers(Replica replica, Layout.Type type) {
    return replica == viewer && types.contains(type);
  }

  /** Counts a signal that has gone out. If it is an input, it is applied to an entity, or none. */
  void noteSent(Object signal, long entity) {
    sent++;
    SignalListener<Object> step = steps.get(signal.getClass());
    if (step != null) {
      pending.add(new Input(sent, signal, step));
      if (entity != Entities.NONE) {
        step.onSignal(entity, signal);
      }
    }
  }

  void noteHandled(long count) {
    while (!pending.isEmpty() && pending.getFirst().number <= count) {
      pending.removeFirst();
      hasNewlyHandled = true;
    }
  }

  /** Works the viewer out again if the server has said anything that bears on it. */
  void correct(long viewerId) throws ProtocolException {
    Replica now = steps.isEmpty() ? null : mirror.replicas.ofId(viewerId);
    if (now == viewer && (now == null || (now.edits == edits && !hasNewlyHandled))) {
      return;
    }
    if (viewer != null && viewer != now) {
      mirror.reset(viewer, types);
    }
    viewer = now;
    hasNewlyHandled = false;
    if (now != null) {
      edits = now.edits;
      mirror.reset(now, types);
      for (Input input : new ArrayList<>(pending)) {
        if (mirror.entityOf(viewerId) != Entities.NONE) {
          failures.guard(() -> input.step.onSignal(now.entity, input.signal));
        }
      }
    }
  }
}

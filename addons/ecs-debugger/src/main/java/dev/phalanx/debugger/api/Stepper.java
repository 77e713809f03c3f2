package dev.phalanx.debugger.api;

import dev.phalanx.debugger.gate.StepGate;
import dev.phalanx.debugger.gate.Stride;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.inspect.StepTracer;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Holds the game between steps, or between processors, and has the trail written meanwhile. */
final class Stepper implements StepTracer {
  private static final String FLUSH = "the flush";
  // Several, since each open page may have chosen another entity.
  private static final int MAX_TRAILS = 8;

  private final StepGate gate;
  private final Scene present;
  // By entity, with the one that was asked for last at the end.
  private final Map<Long, Trail> trails = new LinkedHashMap<>(MAX_TRAILS, 1, true);
  private boolean isTracing;
  private boolean holdsAfterEach;
  private @Nullable String heldAfter;
  private @Nullable Throwable failure;

  Stepper(StepGate gate, Scene present) {
    this.gate = gate;
    this.present = present;
  }

  boolean isTracing() {
    return isTracing;
  }

  /** Returns what has just run, if the game is held in the middle of a step. */
  @Nullable String heldAfter() {
    return heldAfter;
  }

  /** Returns what that threw. */
  @Nullable String failure() {
    return failure == null ? null : failure.toString();
  }

  /** Has an entity's changes noted from now on, and returns those of the latest step. */
  Json follow(long entity) {
    Trail trail = trails.computeIfAbsent(entity, absent -> new Trail(present, entity, heldAfter));
    if (trails.size() > MAX_TRAILS) {
      trails.remove(trails.keySet().iterator().next());
    }
    return trail.describe();
  }

  void beforeStep() {
    if (!isTracing && !gate.needsAttention()) {
      return;
    } else if (isTracing) {
      trails.values().forEach(Trail::addGameCode);
    }
    Stride stride = gate.hold();
    holdsAfterEach = stride == Stride.PROCESSOR;
    isTracing = holdsAfterEach || (stride == Stride.STEP && !trails.isEmpty());
    if (isTracing) {
      trails.replaceAll((entity, old) -> new Trail(present, entity, null));
    } else {
      trails.values().forEach(Trail::clear);
    }
  }

  @Override
  public void before(@Nullable Class<?> processor) {
    trails.values().forEach(Trail::addGameCode);
  }

  @Override
  public void threw(Throwable thrown) {
    failure = thrown;
  }

  @Override
  public void after(@Nullable Class<?> processor) {
    String name = processor == null ? FLUSH : present.names().of(processor);
    trails.values().forEach(trail -> trail.add(name));
    if (holdsAfterEach) {
      heldAfter = name;
      holdsAfterEach = gate.hold() == Stride.PROCESSOR;
      heldAfter = null;
    }
    failure = null;
  }
}

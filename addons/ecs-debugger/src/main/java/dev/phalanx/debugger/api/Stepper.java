package dev.phalanx.debugger.api;

import dev.phalanx.debugger.gate.StepGate;
import dev.phalanx.debugger.gate.Stride;
import dev.phalanx.debugger.http.Json;
import dev.phalanx.inspect.StepTracer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds the game between steps, or between processors, and has the trail written meanwhile. */
final class Stepper implements StepTracer {
  private static final String FLUSH = "the flush";

  private final StepGate gate;
  private final Names names;
  private final Trail trail;
  private boolean isTracing;
  private boolean holdsAfterEach;
  private @Nullable String heldAfter;

  Stepper(StepGate gate, Scene present) {
    this.gate = gate;
    names = present.names();
    trail = new Trail(present);
  }

  boolean isTracing() {
    return isTracing;
  }

  /** Returns what has just run, if the game is held in the middle of a step. */
  @Nullable String heldAfter() {
    return heldAfter;
  }

  /** Chooses the entity whose changes are noted, and returns those of the latest step. */
  List<Json> follow(long entity) {
    return trail.follow(entity);
  }

  void beforeStep() {
    if (!isTracing && !gate.needsAttention()) {
      return;
    } else if (isTracing) {
      trail.addGameCode();
    }
    Stride stride = gate.hold();
    holdsAfterEach = stride == Stride.PROCESSOR;
    isTracing = holdsAfterEach || (stride == Stride.STEP && trail.isFollowing());
    trail.clear(isTracing);
  }

  @Override
  public void before(@Nullable Class<?> processor) {
    trail.addGameCode();
  }

  @Override
  public void after(@Nullable Class<?> processor) {
    String name = processor == null ? FLUSH : names.of(processor);
    trail.add(name);
    if (holdsAfterEach) {
      heldAfter = name;
      holdsAfterEach = gate.hold() == Stride.PROCESSOR;
      heldAfter = null;
    }
  }
}

package dev.phalanx.host;

import static java.util.Objects.requireNonNull;

import dev.phalanx.Lifecycle;
import dev.phalanx.World;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.internal.frame.FrameOutput;
import dev.phalanx.host.internal.ops.BackendOps;
import dev.phalanx.host.internal.state.Timekeeper;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Drives a world that includes {@link Hosts}: a {@link World#tick} and then the {@link Stages} at a
 * fixed step, and the {@link Frame} once per display frame. It serves one world, whose builder must
 * be given it as a subsystem.
 *
 * <p>The frame rate decides only when stages run, never their order or their delta.
 */
@Subsystem
@Concurrent
public final class HostLoop implements Lifecycle {
  private static final int STAGES = Stages.ALL.size();

  // Saved in place of the next stage when a step's tick has thrown, and no stage has run yet.
  private static final int ONLY_TICKED = STAGES;

  // Frame times are floats, so a step counts as due a hair early.
  private static final double TOLERANCE = 1e-6;

  private final HostBackend backend;
  private final float step;
  private final int subTicks;
  private final int maxCatchUp;
  private @Nullable World world;
  private boolean hasTicked;
  private int nextStage;
  private double sinceStep;
  private long stepsSinceFrame;

  /** Makes a loop that runs each step within one frame, and catches up by at most four. */
  public HostLoop(HostBackend backend, float stepSeconds) {
    this(backend, stepSeconds, 1, 4);
  }

  /**
   * Makes a loop.
   *
   * @param subTicks into how many pieces a step's stages are cut, from 1 to 5, so that fast frames
   *     share the work
   * @param maxCatchUp the most steps in one frame. Time beyond that is dropped, so the game slows
   *     down and does not stall
   */
  public HostLoop(HostBackend backend, float stepSeconds, int subTicks, int maxCatchUp) {
    if (!(stepSeconds > 0 && Float.isFinite(stepSeconds))
        || subTicks < 1
        || subTicks > STAGES
        || maxCatchUp < 1) {
      throw new IllegalArgumentException(
          "HostLoop was given a step of "
              + stepSeconds
              + " s, "
              + subTicks
              + " sub-ticks and a catch-up of "
              + maxCatchUp
              + ". Give a positive step, 1 to "
              + STAGES
              + " sub-ticks and a catch-up of at least 1.");
    }
    this.backend = requireNonNull(backend, "backend is null");
    this.step = stepSeconds;
    this.subTicks = subTicks;
    this.maxCatchUp = maxCatchUp;
  }

  /**
   * Runs one step, or the rest of the one that is under way, and delivers its ops. It is all that a
   * server needs.
   */
  public void step() {
    do {
      runStage();
    } while (nextStage != 0);
  }

  /**
   * Runs the stages that are due after a display frame of this many seconds, then the
   * interpolation. Returns the number of steps that ended.
   */
  public int frame(float delta) {
    return frame(delta, maxCatchUp);
  }

  /**
   * Like {@link #frame(float)}, but stops at the end of a step once this many have ended; 0 pauses
   * the simulation.
   */
  public int frame(float delta, int maxSteps) {
    checkSeconds("delta", delta);
    int limit = Math.min(maxSteps, maxCatchUp);
    double before = sinceStep;
    sinceStep += limit > 0 ? delta : 0;
    int steps = 0;
    while (steps < limit && sinceStep >= dueTime(nextStage) * (1 - TOLERANCE)) {
      if (nextStage == STAGES - 1) {
        sinceStep -= step;
        steps++;
      }
      runStage();
    }
    sinceStep = Math.max(0, sinceStep) % step;
    runFrame(delta, steps * (double) step + sinceStep - before);
    return steps;
  }

  /**
   * Runs a display frame and no step, for when something else calls {@link #step}, as a session
   * does.
   *
   * @param delta the seconds since the last frame
   * @param sinceStep the seconds by which the display is ahead of the last step; more than a step
   *     counts as one
   */
  public void display(float delta, float sinceStep) {
    checkSeconds("delta", delta);
    checkSeconds("sinceStep", sinceStep);
    double before = this.sinceStep;
    this.sinceStep = Math.min(sinceStep, step);
    runFrame(delta, stepsSinceFrame * (double) step + this.sinceStep - before);
  }

  /**
   * Returns the seconds by which the display is ahead of the last whole step, for predicting what
   * the game draws itself.
   */
  public float sinceStep() {
    return (float) sinceStep;
  }

  @Override
  public void start(World world) {
    if (this.world != null) {
      throw new IllegalStateException("This HostLoop already drives a world. Make one for each.");
    }
    this.world = world;
    setPace(world.subsystem(Timekeeper.class));
  }

  @Override
  public void save(DataOutput out) throws IOException {
    out.writeByte(hasTicked && nextStage == 0 ? ONLY_TICKED : nextStage);
  }

  @Override
  public void load(DataInput in) throws IOException {
    int stage = in.readUnsignedByte();
    if (stage > ONLY_TICKED) {
      throw new IOException("There is no stage " + stage + ".");
    }
    hasTicked = stage != 0;
    nextStage = stage == ONLY_TICKED ? 0 : stage;
  }

  @Override
  public void close() {
    world().subsystem(BackendOps.class).despawnEverything(backend);
  }

  /** Has the hosts' timers count in this loop's steps. */
  void setPace(Timekeeper clock) {
    clock.setStepSeconds(step);
  }

  /** Returns how far into a step the sub-tick that holds a stage is due. */
  private double dueTime(int stage) {
    return (double) step * (stage * subTicks / STAGES + 1) / subTicks;
  }

  private void runStage() {
    if (!hasTicked) {
      tick();
    }
    // The cursor moves first, so that a stage that throws is not run twice.
    int stage = nextStage;
    nextStage = (stage + 1) % STAGES;
    hasTicked = nextStage != 0;
    world().run(Stages.ALL.get(stage), step);
    if (nextStage == 0 && !world().isRollingBack()) {
      stepsSinceFrame++;
      world().subsystem(FrameOutput.class).showsNewStep = true;
      drain();
    }
  }

  private void tick() {
    long before = world().clock().index();
    try {
      world().tick(step);
    } finally {
      // A tick that throws is not run twice either, unless it was refused before it began.
      hasTicked = world().clock().index() != before;
    }
  }

  private void runFrame(float delta, double simulated) {
    if (world().isRollingBack()) {
      return;
    }
    stepsSinceFrame = 0;
    drain();
    FrameOutput output = world().subsystem(FrameOutput.class);
    output.begin((float) sinceStep, (float) simulated);
    world().run(Frame.class, delta);
    output.deliver(backend, world().subsystem(BackendOps.class));
  }

  private void drain() {
    BackendOps ops = world().subsystem(BackendOps.class);
    if (ops.isMuted()) {
      // A rollback that throws is never said to be over.
      world().subsystem(HostRollback.class).afterRollback(world());
    }
    ops.drain(backend);
  }

  private static void checkSeconds(String name, float seconds) {
    if (!(seconds >= 0 && Float.isFinite(seconds))) {
      throw new IllegalArgumentException(
          "The frame's "
              + name
              + " is "
              + seconds
              + ". Pass a finite number of seconds, zero or more.");
    }
  }

  private World world() {
    if (world == null) {
      throw new IllegalStateException(
          "This HostLoop has no world. Give it to the builder: subsystem(HostLoop.class, loop).");
    }
    return world;
  }
}

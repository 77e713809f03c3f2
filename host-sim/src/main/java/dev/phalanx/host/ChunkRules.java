package dev.phalanx.host;

import dev.phalanx.Entities;
import dev.phalanx.OnParentGone;
import dev.phalanx.host.HostState.Status;
import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.config.HostConfig;
import dev.phalanx.host.config.HostSettings;
import dev.phalanx.host.internal.OpQueue;
import dev.phalanx.host.space.Transform;
import org.jspecify.annotations.Nullable;

/**
 * The lifecycle rules after the transform is resolved, with all that is the same for a chunk of
 * hosts worked out once.
 */
final class ChunkRules {
  /** Deltas are floats, so a timer this close to zero has run out. */
  static final double TIMER_TOLERANCE = 1e-5;

  private final HostConfig config;
  private final HostSettings settings;
  private final Decisions decisions;
  private final @Nullable OpQueue ops;
  private final float probability;
  private final boolean refreshes;
  private final float delta;

  ChunkRules(
      HostConfig config, Decisions decisions, Census census, boolean refreshes, float delta) {
    this.config = config;
    this.decisions = decisions;
    this.refreshes = refreshes;
    this.delta = delta;
    settings = config.settings();

    ops =
        Home.of(config) == Home.BACKEND
            ? decisions.ops.get(BackendOps.KINDS.indexOf(config.kind()))
            : null;
    probability = settings.gate().probability(census.agents(settings.state()));
  }

  // Shared values are interned, so identity tells them apart.
  boolean isFor(Object other) {
    return config == other;
  }

  void idle(long host, HostStateRef state) {
    state.setTimer(state.timer() - delta);
    if (state.timer() <= TIMER_TOLERANCE) {
      decisions.expired.add(new Decisions.Entry(host, config));
    }
  }

  /** Returns whether the host lives on, as a world anchor. */
  boolean loseParent(long host, HostStateRef state, @Nullable HostStateView parent) {
    if (settings.onParentGone() == OnParentGone.DESTROY
        || (parent != null && parent.status() == Status.CUT_OFF)) {
      end(host, state);
      state.setStatus(Status.CUT_OFF);
      return false;
    }
    // One that has not spawned has nothing to leave behind, and never spawns.
    if (state.status() == Status.WAITING) {
      end(host, state);
      return false;
    }
    if (state.attachment().hasParentHost()) {
      decisions.detached.add(host);
    }
    state.setAttachment(HostState.Attachment.WORLD_ANCHOR);
    state.setSource(Entities.NONE);
    state.setMoved(true);
    return true;
  }

  /** Runs the rules from destroying to the timers. */
  void live(
      long host,
      HostStateRef state,
      HostPoseView pose,
      @Nullable SpawnedAtRef spawnedAt,
      boolean moved) {
    double timer = state.timer();
    if (state.status() == Status.WAITING) {
      if (timer > TIMER_TOLERANCE) {
        state.setTimer(timer - delta);
      } else if (state.roll() < probability) {
        spawn(host, state, pose, spawnedAt);
      } else {
        end(host, state);
      }
      return;
    }
    boolean isMortal = settings.lifeSpan() >= 0;
    if ((isMortal && timer <= TIMER_TOLERANCE)
        || (ops == null ? state.liveCount() == 0 : state.finished())) {
      end(host, state);
      return;
    }
    if (ops != null && refreshes) {
      emitSpawn(ops, host, state, spawnedAt == null ? pose.at() : spawnedAt.at());
    } else if (ops != null && moved && settings.attached()) {
      ops.transform(state.serial(), decisions.pose.set(pose.at()));
    }
    if (isMortal) {
      state.setTimer(timer - delta);
    }
  }

  private void spawn(
      long host, HostStateRef state, HostPoseView pose, @Nullable SpawnedAtRef spawnedAt) {
    state.setStatus(Status.ACTIVE);
    state.setTimer((double) settings.lifeSpan() - delta);
    decisions.spawned.add(new Decisions.Entry(host, config));
    if (ops == null) {
      state.setLiveCount(settings.quantity());
      return;
    }
    Transform at = pose.at();
    if (spawnedAt != null) {
      spawnedAt.setAt(at);
    }
    emitSpawn(ops, host, state, at);
  }

  private void emitSpawn(OpQueue queue, long host, HostStateView state, Transform at) {
    queue.spawn(
        new BackendObject(
            state.serial(), host, config.kind(), settings.asset(), settings.quantity()),
        decisions.pose.set(at));
  }

  private void end(long host, HostStateRef state) {
    if (ops != null && state.status() == Status.ACTIVE) {
      ops.despawn(state.serial());
    }
    state.setStatus(Status.ENDED);
    decisions.recycled.add(new Decisions.Entry(host, config));
  }
}

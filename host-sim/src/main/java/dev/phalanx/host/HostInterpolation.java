package dev.phalanx.host;

import dev.phalanx.Chunk;
import dev.phalanx.Disabled;
import dev.phalanx.Locals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.ForEachChunk;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.entity.Idle;
import dev.phalanx.host.entity.SpawnedAsset;
import dev.phalanx.host.entity.SpawnedColumns;
import dev.phalanx.host.internal.frame.AssetBatches;
import dev.phalanx.host.internal.frame.BatchSlotColumns;
import dev.phalanx.host.internal.frame.BatchSlotRef;
import dev.phalanx.host.internal.frame.Easing;
import dev.phalanx.host.internal.frame.FrameOutput;
import dev.phalanx.host.internal.frame.InheritedRef;
import dev.phalanx.host.internal.frame.InheritedView;
import dev.phalanx.host.internal.frame.Interpolated;
import dev.phalanx.host.internal.frame.ShownLookup;
import dev.phalanx.host.internal.frame.ShownRef;
import dev.phalanx.host.internal.ops.BackendOps;
import dev.phalanx.host.internal.state.HostPoseView;
import dev.phalanx.host.internal.state.HostState;
import dev.phalanx.host.internal.state.HostStateView;
import dev.phalanx.host.space.Interpolation;
import dev.phalanx.host.space.InterpolationLookup;
import dev.phalanx.host.space.Motion;
import dev.phalanx.host.space.MotionLookup;
import dev.phalanx.host.space.TransformColumns;
import org.jspecify.annotations.Nullable;

/**
 * Eases the tagged hosts and fills the render batches, once per display frame. It is a presentation
 * processor, so none of this can reach the simulation.
 */
@Processor(group = Frame.class, presentation = true)
final class HostInterpolation {
  boolean showsNewStep(FrameOutput frame) {
    return frame.showsNewStep;
  }

  @ForEach(parallel = true, chunkFilter = "showsNewStep")
  void inherit(
      InheritedRef inherited,
      HostStateView state,
      MotionLookup motions,
      InterpolationLookup easings) {
    long source = state.source();
    // Not conditionals: a new record that meets a constant in one cannot stay in registers.
    if (motions.has(source)) {
      inherited.setMotion(motions.get(source));
    } else {
      inherited.setMotion(Motion.NONE);
    }
    if (easings.has(source)) {
      inherited.setEasing(easings.get(source));
    } else {
      inherited.setEasing(Interpolation.DEFAULT);
    }
  }

  @ForEach(parallel = true, all = Interpolated.class)
  void ease(
      HostStateView state,
      HostPoseView pose,
      InheritedView inherited,
      ShownRef shown,
      @IfPresent @Nullable FxConfig fx,
      BackendOps backend,
      FrameOutput frame,
      Tick tick,
      Easing easing) {
    if (state.status() != HostState.Status.ACTIVE) {
      return;
    }
    easing.shown.set(shown.at());
    easing.ease(pose, inherited, frame, tick.delta(), shown.serial() != state.serial());
    shown.setAt(easing.shown.toTransform());
    shown.setSerial(state.serial());
    if ((fx == null || !fx.batched()) && !backend.needsRefresh()) {
      easing.shows.transform(state.serial(), easing.shown);
    }
  }

  @Execute
  void gather(Locals<Easing> units, @Write FrameOutput frame) {
    for (Easing unit : units) {
      frame.shows.addAll(unit.shows);
    }
  }

  @ForEach(any = {Idle.class, Disabled.class})
  void hideIdle(
      @EntityId long effect, BatchSlotRef slot, SpawnedAsset asset, @Write FrameOutput frame) {
    if (slot.number() != 0 && frame.batchesOf(asset).isHeldBy(slot.number() - 1, effect)) {
      frame.batchesOf(asset).release(slot.number() - 1);
    }
    slot.setNumber(0);
  }

  @ForEachChunk
  void fillBatches(
      Chunk chunk,
      BatchSlotColumns.Writable slots,
      SpawnedColumns spawned,
      SpawnedAsset asset,
      TransformColumns transforms,
      ShownLookup shown,
      @Write FrameOutput frame) {
    AssetBatches batches = frame.batchesOf(asset);
    for (int row = 0; row < chunk.size(); row++) {
      long life = spawned.life(row);
      if (!batches.isHeldBy(slots.number(row) - 1, chunk.entity(row))) {
        slots.setNumber(row, batches.take(chunk.entity(row)) + 1);
      }
      long host = spawned.host(row);
      if (shown.has(host) && shown.serial(host) == life) {
        frame.scratch.set(shown.at(host));
      } else {
        frame.scratch.set(transforms.get(row));
      }
      batches.write(slots.number(row) - 1, frame.scratch, spawned.since(row));
    }
  }

  @Execute
  void hideGone(@Write FrameOutput frame) {
    frame.sweep();
  }
}

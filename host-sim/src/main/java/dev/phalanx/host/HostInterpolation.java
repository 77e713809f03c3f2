package dev.phalanx.host;

import dev.phalanx.Locals;
import dev.phalanx.Tick;
import dev.phalanx.annotations.Execute;
import dev.phalanx.annotations.ForEach;
import dev.phalanx.annotations.IfPresent;
import dev.phalanx.annotations.OnRemove;
import dev.phalanx.annotations.Processor;
import dev.phalanx.annotations.Write;
import dev.phalanx.host.config.FxConfig;
import dev.phalanx.host.entity.SpawnedAsset;
import dev.phalanx.host.entity.SpawnedView;
import dev.phalanx.host.internal.AssetBatches;
import dev.phalanx.host.space.TransformView;
import org.jspecify.annotations.Nullable;

/**
 * Eases the tagged hosts and fills the render batches, once per display frame. It is a presentation
 * processor, so none of this can reach the simulation.
 */
@Processor(group = Frame.class, presentation = true)
final class HostInterpolation {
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

  @ForEach
  void fillBatches(
      BatchSlotRef slot,
      SpawnedView spawned,
      SpawnedAsset asset,
      TransformView transform,
      ShownLookup shown,
      @Write FrameOutput frame) {
    if (spawned.life() == 0) {
      release(slot, asset, frame);
      slot.setNumber(0);
      return;
    }
    AssetBatches batches = frame.batchesOf(asset);
    if (slot.number() == 0) {
      slot.setNumber(batches.take() + 1);
    }
    long host = spawned.host();
    boolean isEased = shown.has(host) && shown.serial(host) == spawned.life();
    batches.write(
        slot.number() - 1,
        isEased ? frame.scratch.set(shown.at(host)) : frame.scratch.set(transform.get()),
        spawned.since());
  }

  @OnRemove(BatchSlot.class)
  void release(BatchSlotView slot, SpawnedAsset asset, @Write FrameOutput frame) {
    if (slot.number() != 0) {
      frame.batchesOf(asset).release(slot.number() - 1);
    }
  }
}

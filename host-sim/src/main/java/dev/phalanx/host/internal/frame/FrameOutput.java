package dev.phalanx.host.internal.frame;

import dev.phalanx.Lifecycle;
import dev.phalanx.World;
import dev.phalanx.annotations.Concurrent;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.entity.SpawnedAsset;
import dev.phalanx.host.internal.ops.BackendOps;
import dev.phalanx.host.internal.ops.OpQueue;
import dev.phalanx.host.space.Pose;
import java.util.LinkedHashMap;
import java.util.Map;

/** What one display frame has for the backend. */
@Subsystem(presentation = true)
@Concurrent
public final class FrameOutput implements Lifecycle {
  public final OpQueue shows = new OpQueue();
  public final Pose scratch = new Pose();
  float sinceStep;
  float simulated;

  /** Whether the hosts have run, or been restored, since the last frame. */
  public boolean showsNewStep;

  private final Map<String, AssetBatches> batches = new LinkedHashMap<>();

  FrameOutput() {}

  /**
   * Starts a frame.
   *
   * @param sinceStep the seconds by which it is past the last whole step
   * @param simulated the seconds by which it moves the game on: none in a pause
   */
  public void begin(float sinceStep, float simulated) {
    this.sinceStep = sinceStep;
    this.simulated = simulated;
    shows.clear();
  }

  /** Hands the eased poses and the dirty batches to a backend. */
  public void deliver(HostBackend backend, BackendOps ops) {
    showsNewStep = false;
    for (int i = 0; i < shows.size(); i++) {
      backend.show(ops.idOf(shows.id(i)), shows.pose(i, scratch));
    }
    batches.values().forEach(ofAsset -> ofAsset.pushDirty(backend));
  }

  /** Frees the slots of effects that are gone. */
  public void sweep() {
    batches.values().forEach(AssetBatches::sweep);
  }

  public AssetBatches batchesOf(SpawnedAsset asset) {
    return batches.computeIfAbsent(asset.asset(), AssetBatches::new);
  }

  @Override
  public void afterRestore(World world) {
    showsNewStep = true;
    batches.values().forEach(AssetBatches::releaseAll);
  }
}

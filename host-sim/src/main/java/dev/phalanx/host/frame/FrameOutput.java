package dev.phalanx.host.frame;

import dev.phalanx.Lifecycle;
import dev.phalanx.World;
import dev.phalanx.annotations.Subsystem;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.backend.OpQueue;
import dev.phalanx.host.sim.SpawnedAsset;
import dev.phalanx.host.space.Pose;
import java.util.LinkedHashMap;
import java.util.Map;

/** What one display frame has for the backend. */
@Subsystem(presentation = true)
public final class FrameOutput implements Lifecycle {
  final OpQueue shows = new OpQueue();
  final Pose scratch = new Pose();
  float sinceStep;

  private final Map<String, AssetBatches> batches = new LinkedHashMap<>();

  FrameOutput() {}

  /** Starts a frame that is this many seconds past the last whole step. */
  public void begin(float sinceStep) {
    this.sinceStep = sinceStep;
    shows.clear();
  }

  /** Hands the eased poses and the dirty batches to a backend. */
  public void deliver(HostBackend backend) {
    for (int i = 0; i < shows.size(); i++) {
      backend.show(shows.id(i), shows.pose(i, scratch));
    }
    batches.values().forEach(ofAsset -> ofAsset.pushDirty(backend));
  }

  AssetBatches batchesOf(SpawnedAsset asset) {
    return batches.computeIfAbsent(asset.asset(), AssetBatches::new);
  }

  @Override
  public void afterRestore(World world) {
    batches.values().forEach(AssetBatches::releaseAll);
  }
}

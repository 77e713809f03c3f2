package dev.phalanx.grove;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.backend.RenderBatch;
import dev.phalanx.host.space.Pose;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Stands in for the window, and notes what hosts ask of it. */
final class RecordingBackend implements HostBackend {
  final List<String> spawnedAssets = new ArrayList<>();
  final Map<BackendObject, Pose> live = new LinkedHashMap<>();
  int mostSparks;

  @Override
  public void spawn(BackendObject object, Pose at) {
    spawnedAssets.add(object.asset());
    assertThat(live.put(object, new Pose().set(at))).isNull();
  }

  @Override
  public void transform(long id, Pose to) {
    live.forEach(
        (object, pose) -> {
          if (object.id() == id) {
            pose.set(to);
          }
        });
  }

  @Override
  public void despawn(BackendObject object) {
    assertThat(live.remove(object)).isNotNull();
  }

  @Override
  public void push(RenderBatch batch) {
    long visible =
        IntStream.range(0, RenderBatch.SLOTS).filter(slot -> batch.visible()[slot]).count();
    mostSparks = Math.max(mostSparks, (int) visible);
  }
}

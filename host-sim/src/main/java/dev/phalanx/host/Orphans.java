package dev.phalanx.host;

import dev.phalanx.Local;
import dev.phalanx.host.entity.SpawnedAsset;
import java.util.ArrayList;
import java.util.List;

/** The spawned entities of one unit whose hosts have ended. */
final class Orphans implements Local {
  record Orphan(long entity, SpawnedAsset asset) {}

  final List<Orphan> found = new ArrayList<>();

  @Override
  public void reset() {
    found.clear();
  }
}

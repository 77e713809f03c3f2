package dev.phalanx.zones.crowd;

import dev.phalanx.Snapshot;
import dev.phalanx.World;
import dev.phalanx.zones.folder.Plan;
import dev.phalanx.zones.folder.RunFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds who is in a checkpoint from its snapshots, whatever the zones reported. */
public final class Census {
  private Census() {}

  public static List<Long> idsIn(RunFolder folder, long tick, int index) throws IOException {
    try (Zone zone = new Zone(folder.plan().walkers())) {
      zone.restore(Snapshot.readFrom(folder.snapshotFile(tick, index)));
      World world = zone.world;
      return Arrays.stream(WalkersQuery.of(world).entities())
          .mapToObj(entity -> world.get(entity, Walker.class).id())
          .toList();
    }
  }

  public static List<Long> sortedIds(RunFolder folder, long tick) throws IOException {
    Plan plan = folder.plan();
    List<Long> ids = new ArrayList<>();
    for (int zone = 0; zone < plan.zones(); zone++) {
      ids.addAll(idsIn(folder, tick, zone));
    }
    ids.sort(null);
    return ids;
  }
}

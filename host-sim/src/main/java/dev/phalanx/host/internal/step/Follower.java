package dev.phalanx.host.internal.step;

import dev.phalanx.Chunk;
import dev.phalanx.Local;
import dev.phalanx.host.entity.SpawnedAsset;
import dev.phalanx.host.entity.SpawnedColumns;
import dev.phalanx.host.internal.kind.Kinds;
import dev.phalanx.host.internal.state.HostPoseLookup;
import dev.phalanx.host.internal.state.HostStateLookup;
import dev.phalanx.host.space.TransformColumns;
import java.util.ArrayList;
import java.util.List;

/** Keeps spawned entities with their hosts, a {@link Block} at a time. */
public final class Follower implements Local {
  /** An entity whose host has ended. */
  public record Orphan(long entity, SpawnedAsset asset) {}

  public final List<Orphan> orphans = new ArrayList<>();

  private final Block block = new Block();
  private final long[] serials = new long[Block.ROWS];
  private final boolean[] alive = new boolean[Block.ROWS];

  /** Reads which life each entity's host is in. */
  public void findHosts(int from, int to, SpawnedColumns spawned, HostStateLookup hosts) {
    for (int row = from; row < to; row++) {
      alive[row - from] = hosts.has(spawned.host(row));
    }
    for (int row = from; row < to; row++) {
      serials[row - from] = alive[row - from] ? hosts.serial(spawned.host(row)) : 0;
    }
  }

  /** Notes the orphans, and picks the entities that must follow. */
  public int pickMoved(
      int from,
      int to,
      Chunk chunk,
      SpawnedColumns spawned,
      SpawnedAsset asset,
      HostStateLookup hosts) {
    boolean mayStray = Kinds.mayStray(asset);
    int count = 0;
    for (int row = from; row < to; row++) {
      long life = spawned.life(row);
      if (life == 0) {
        continue;
      }
      if (life != serials[row - from]) {
        orphans.add(new Orphan(chunk.entity(row), asset));
      } else if (spawned.follows(row)) {
        count = block.pick(count, row, mayStray || hosts.moved(spawned.host(row)));
      }
    }
    return count;
  }

  public void move(
      int count,
      SpawnedColumns spawned,
      TransformColumns.Writable transforms,
      HostPoseLookup poses) {
    for (int i = 0; i < count; i++) {
      int row = block.rows[i];
      transforms.set(row, poses.at(spawned.host(row)));
    }
  }

  @Override
  public void reset() {
    orphans.clear();
  }
}

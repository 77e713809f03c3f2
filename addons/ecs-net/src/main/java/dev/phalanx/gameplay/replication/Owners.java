package dev.phalanx.gameplay.replication;

import dev.phalanx.World;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which client owns which entity. */
final class Owners {
  private static final int FEW = 64;

  private final World world;
  private final Map<Long, RemoteClient> byEntity = new HashMap<>();
  private long restores;
  private int tidyAt = FEW;

  Owners(World world) {
    this.world = world;
  }

  void set(long entity, @Nullable RemoteClient owner) {
    checkForRestore();
    if (owner == null) {
      byEntity.remove(entity);
      return;
    }
    byEntity.put(entity, owner);
    if (byEntity.size() > tidyAt) {
      byEntity.entrySet().removeIf(e -> !world.isAlive(e.getKey()) || !e.getValue().isConnected());
      tidyAt = FEW + 2 * byEntity.size();
    }
  }

  /** A restore may give a handle to another entity, whose secrets are not the old owner's. */
  void checkForRestore() {
    if (restores != world.inspect().restores()) {
      restores = world.inspect().restores();
      byEntity.clear();
    }
  }

  boolean owns(Bubble bubble, long entity) {
    RemoteClient owner = byEntity.get(entity);
    return owner != null && owner.bubble == bubble;
  }
}

package dev.phalanx.battle;

import dev.phalanx.battle.data.Bits;
import dev.phalanx.host.backend.BackendObject;
import dev.phalanx.host.backend.HostBackend;
import dev.phalanx.host.backend.RenderBatch;
import dev.phalanx.host.space.Pose;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A backend that hashes and counts the simulation's ops on their way to another. Eased poses and
 * batches depend on the frame rate, so they only pass through.
 */
public final class OpsAudit implements HostBackend {
  private final @Nullable HostBackend next;
  private final float[] floats = new float[Pose.FLOATS];
  private long hash;
  private long spawns;
  private long despawns;

  /** Makes an audit in front of a backend or, given null, of none. */
  public OpsAudit(@Nullable HostBackend next) {
    this.next = next;
  }

  /** Returns a hash of all ops so far, in their order. */
  public long hash() {
    return hash;
  }

  /** Returns the number of spawn ops. */
  public long spawns() {
    return spawns;
  }

  /** Returns the number of despawn ops. */
  public long despawns() {
    return despawns;
  }

  @Override
  public void spawn(BackendObject object, Pose at) {
    if (next != null) {
      next.spawn(object, at);
    }
    spawns++;
    mix(object.asset().hashCode());
    mix(object.quantity());
    mix(object.id(), at);
  }

  @Override
  public void transform(long id, Pose to) {
    if (next != null) {
      next.transform(id, to);
    }
    mix(id, to);
  }

  @Override
  public void despawn(BackendObject object) {
    if (next != null) {
      next.despawn(object);
    }
    despawns++;
    mix(-object.id());
  }

  @Override
  public void show(long id, Pose eased) {
    if (next != null) {
      next.show(id, eased);
    }
  }

  @Override
  public void push(RenderBatch batch) {
    if (next != null) {
      next.push(batch);
    }
  }

  private void mix(long id, Pose pose) {
    mix(id);
    pose.writeTo(floats, 0);
    mix(Arrays.hashCode(floats));
  }

  private void mix(long value) {
    hash = Bits.mix(hash + 1) ^ value;
  }
}

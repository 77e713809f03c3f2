package dev.phalanx.host.internal.step;

import static java.lang.Math.abs;

import dev.phalanx.Local;
import dev.phalanx.host.entity.SpawnedLookup;
import dev.phalanx.host.internal.state.HostPoseRef;
import dev.phalanx.host.internal.state.HostState;
import dev.phalanx.host.internal.state.Mount;
import dev.phalanx.host.space.MeshTiltLookup;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.Transform;
import dev.phalanx.host.space.TransformLookup;

/** Works out hosts' transforms from what they follow. */
public final class Resolver implements Local {
  /** The hosts on entities whose state must be written: new, carried, or with the entity gone. */
  public final Handles unsettled = new Handles();

  private final Pose base = new Pose();

  @Override
  public void reset() {
    unsettled.clear();
  }

  /** Starts from the transform of what a host follows. */
  public void startAt(Transform at) {
    base.set(at);
  }

  /** Leans that as an entity's mesh does. */
  public void tilt(long entity, MeshTiltLookup tilts) {
    if (tilts.has(entity)) {
      base.turn(tilts.qx(entity), tilts.qy(entity), tilts.qz(entity), tilts.qw(entity));
    }
  }

  /** Moves a host to its offset from there. */
  public void place(HostPoseRef host, Mount mount) {
    Pose pose = base.compose(mount.relative());
    host.setMoved(differ(pose, host.at()));
    host.setAt(pose.toTransform());
  }

  /** Returns what {@link HostState#sourceLife} holds for an entity. */
  public static long lifeOf(long entity, SpawnedLookup spawned) {
    return spawned.has(entity) ? spawned.life(entity) : HostState.NOT_SPAWNED;
  }

  /** Returns whether an entity is gone, or has been recycled since it had that life. */
  public static boolean isGone(
      long entity, long sourceLife, TransformLookup transforms, SpawnedLookup spawned) {
    long life = sourceLife == HostState.NOT_SEEN ? lifeOf(entity, spawned) : sourceLife;
    return !transforms.has(entity)
        || (life != HostState.NOT_SPAWNED && (life == 0 || lifeOf(entity, spawned) != life));
  }

  // A sum, because ten comparisons would be ten branches.
  private static boolean differ(Pose a, Transform b) {
    float location = abs(a.x - b.x()) + abs(a.y - b.y()) + abs(a.z - b.z());
    float rotation =
        abs(a.qx - b.qx()) + abs(a.qy - b.qy()) + abs(a.qz - b.qz()) + abs(a.qw - b.qw());
    float scale =
        abs(a.scaleX - b.scaleX()) + abs(a.scaleY - b.scaleY()) + abs(a.scaleZ - b.scaleZ());
    return location + rotation + scale != 0;
  }
}

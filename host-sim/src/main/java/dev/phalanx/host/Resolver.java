package dev.phalanx.host;

import dev.phalanx.Local;
import dev.phalanx.host.entity.SpawnedLookup;
import dev.phalanx.host.space.MeshTiltLookup;
import dev.phalanx.host.space.Pose;
import dev.phalanx.host.space.TransformLookup;

/** Works out a host's transform from what it follows. */
final class Resolver implements Local {
  /** What the host in hand follows. */
  final Pose base = new Pose();

  @Override
  public void reset() {}

  /** Returns whether a root's entity is gone, or has been recycled since the host first saw it. */
  static boolean isGone(HostStateRef state, TransformLookup transforms, SpawnedLookup spawned) {
    long source = state.source();
    if (!transforms.has(source)) {
      return true;
    }
    long life = state.sourceLife();
    if (life == HostState.NOT_SEEN && !spawned.has(source)) {
      state.setSourceLife(0);
      return false;
    }
    if (life == HostState.NOT_SEEN) {
      state.setSourceLife(spawned.life(source));
      return spawned.life(source) == 0;
    }
    return life != 0 && (!spawned.has(source) || spawned.life(source) != life);
  }

  /** Leans {@link #base} as an entity's mesh does. */
  void tilt(long entity, MeshTiltLookup tilts) {
    if (tilts.has(entity)) {
      base.turn(tilts.qx(entity), tilts.qy(entity), tilts.qz(entity), tilts.qw(entity));
    }
  }

  /**
   * Moves a host to its offset from {@link #base}, which is used up. Returns whether that is a
   * change.
   */
  boolean place(HostPoseRef host, Offset offset) {
    Pose pose = base.compose(offset.relative());
    if (pose.x == host.atX()
        && pose.y == host.atY()
        && pose.z == host.atZ()
        && pose.qx == host.atQx()
        && pose.qy == host.atQy()
        && pose.qz == host.atQz()
        && pose.qw == host.atQw()
        && pose.scaleX == host.atScaleX()
        && pose.scaleY == host.atScaleY()
        && pose.scaleZ == host.atScaleZ()) {
      return false;
    }
    host.setAtX(pose.x);
    host.setAtY(pose.y);
    host.setAtZ(pose.z);
    host.setAtQx(pose.qx);
    host.setAtQy(pose.qy);
    host.setAtQz(pose.qz);
    host.setAtQw(pose.qw);
    host.setAtScaleX(pose.scaleX);
    host.setAtScaleY(pose.scaleY);
    host.setAtScaleZ(pose.scaleZ);
    return true;
  }
}

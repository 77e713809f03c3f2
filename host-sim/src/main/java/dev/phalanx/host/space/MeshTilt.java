package dev.phalanx.host.space;

import dev.phalanx.annotations.Fragment;

/** A unit quaternion by which an entity's mesh leans in its own frame. Its hosts lean with it. */
@Fragment
public record MeshTilt(float qx, float qy, float qz, float qw) {
  /** Upright. */
  public static final MeshTilt NONE = new MeshTilt(0, 0, 0, 1);
}

package dev.phalanx.host.space;

import dev.phalanx.annotations.Fragment;

/**
 * A location, a unit quaternion and a scale. Any entity that has one can carry hosts. Give it as a
 * value: the default is all zeros, which is no rotation at all and no size.
 */
@Fragment
public record Transform(
    float x,
    float y,
    float z,
    float qx,
    float qy,
    float qz,
    float qw,
    float scaleX,
    float scaleY,
    float scaleZ) {
  /** At the origin, unturned, at scale 1. */
  public static final Transform IDENTITY = at(0, 0, 0);

  /** Returns an unturned transform at scale 1. */
  public static Transform at(float x, float y, float z) {
    return new Transform(x, y, z, 0, 0, 0, 1, 1, 1, 1);
  }

  /** Returns this transform with its rotation replaced by a turn about the z axis. */
  public Transform facing(double radians) {
    return new Transform(
        x,
        y,
        z,
        0,
        0,
        (float) StrictMath.sin(radians / 2),
        (float) StrictMath.cos(radians / 2),
        scaleX,
        scaleY,
        scaleZ);
  }

  /** Returns this transform with its scale replaced. */
  public Transform scaled(float scale) {
    return new Transform(x, y, z, qx, qy, qz, qw, scale, scale, scale);
  }

  /**
   * Throws unless all numbers are finite and the quaternion has length 1. The role names this
   * transform in the message.
   */
  public Transform checked(String role) {
    if (!Float.isFinite(x * 0 + y * 0 + z * 0 + scaleX * 0 + scaleY * 0 + scaleZ * 0)) {
      throw new IllegalArgumentException(
          role + " is " + this + ". Give it a finite location and scale.");
    }
    if (!(Math.abs(qx * qx + qy * qy + qz * qz + qw * qw - 1) < 0.01f)) {
      throw new IllegalArgumentException(
          role + " is " + this + ". Give it a quaternion of length 1, as Transform.at(..) has.");
    }
    return this;
  }
}

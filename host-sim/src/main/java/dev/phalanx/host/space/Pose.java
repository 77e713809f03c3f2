package dev.phalanx.host.space;

/**
 * A mutable {@link Transform}, so that loops over hosts allocate nothing. One that is handed to a
 * backend is valid only during the call.
 */
public final class Pose {
  /** The number of floats in a pose. */
  public static final int FLOATS = 10;

  public float x;
  public float y;
  public float z;
  public float qx;
  public float qy;
  public float qz;
  public float qw = 1;
  public float scaleX = 1;
  public float scaleY = 1;
  public float scaleZ = 1;

  /** Starts as the identity. */
  public Pose() {}

  /** Returns an immutable copy. */
  public Transform toTransform() {
    return new Transform(x, y, z, qx, qy, qz, qw, scaleX, scaleY, scaleZ);
  }

  /** Returns the turn about the z axis, in radians. */
  public double yaw() {
    return StrictMath.atan2(2 * (qw * qz + qx * qy), 1 - 2 * (qy * qy + qz * qz));
  }

  /** Copies a transform. */
  public Pose set(Transform from) {
    setLocation(from.x(), from.y(), from.z());
    setRotation(from.qx(), from.qy(), from.qz(), from.qw());
    setScale(from.scaleX(), from.scaleY(), from.scaleZ());
    return this;
  }

  /** Copies another pose. */
  public Pose set(Pose from) {
    setLocation(from.x, from.y, from.z);
    setRotation(from.qx, from.qy, from.qz, from.qw);
    setScale(from.scaleX, from.scaleY, from.scaleZ);
    return this;
  }

  /** Sets the location. */
  public Pose setLocation(float x, float y, float z) {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  /** Sets the quaternion. */
  public Pose setRotation(float qx, float qy, float qz, float qw) {
    this.qx = qx;
    this.qy = qy;
    this.qz = qz;
    this.qw = qw;
    return this;
  }

  /** Sets the scale. */
  public Pose setScale(float scaleX, float scaleY, float scaleZ) {
    this.scaleX = scaleX;
    this.scaleY = scaleY;
    this.scaleZ = scaleZ;
    return this;
  }

  /** Turns by a quaternion that is given in this pose's own frame. */
  public Pose turn(float bx, float by, float bz, float bw) {
    setRotation(
        qw * bx + qx * bw + qy * bz - qz * by,
        qw * by - qx * bz + qy * bw + qz * bx,
        qw * bz + qx * by - qy * bx + qz * bw,
        qw * bw - qx * bx - qy * by - qz * bz);
    return this;
  }

  /**
   * Becomes a transform that is given relative to this pose: its offset is scaled, then turned,
   * then added.
   */
  public Pose compose(Transform relative) {
    float ox = relative.x() * scaleX;
    float oy = relative.y() * scaleY;
    float oz = relative.z() * scaleZ;
    float tx = 2 * (qy * oz - qz * oy);
    float ty = 2 * (qz * ox - qx * oz);
    float tz = 2 * (qx * oy - qy * ox);
    x += ox + qw * tx + (qy * tz - qz * ty);
    y += oy + qw * ty + (qz * tx - qx * tz);
    z += oz + qw * tz + (qx * ty - qy * tx);
    turn(relative.qx(), relative.qy(), relative.qz(), relative.qw());
    setScale(scaleX * relative.scaleX(), scaleY * relative.scaleY(), scaleZ * relative.scaleZ());
    return this;
  }

  /** Reads {@link #FLOATS} floats in the order of a transform's fields. */
  public Pose readFrom(float[] array, int at) {
    setLocation(array[at], array[at + 1], array[at + 2]);
    setRotation(array[at + 3], array[at + 4], array[at + 5], array[at + 6]);
    setScale(array[at + 7], array[at + 8], array[at + 9]);
    return this;
  }

  /** Writes what {@link #readFrom} reads. */
  public void writeTo(float[] array, int at) {
    array[at] = x;
    array[at + 1] = y;
    array[at + 2] = z;
    array[at + 3] = qx;
    array[at + 4] = qy;
    array[at + 5] = qz;
    array[at + 6] = qw;
    array[at + 7] = scaleX;
    array[at + 8] = scaleY;
    array[at + 9] = scaleZ;
  }

  @Override
  public String toString() {
    return toTransform().toString();
  }
}

package dev.phalanx.gameplay.replication;

/** Where an entity is. Its {@code x} is NaN if that is nowhere, which no distance reaches. */
final class Place {
  double x = Double.NaN;
  double y;
  double z;

  /** Whether it is in every bubble, wherever it is. */
  boolean isEverywhere;

  void set(double x, double y, double z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  boolean isFinite() {
    return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
  }

  double distanceSquared(Place other) {
    double dx = x - other.x;
    double dy = y - other.y;
    double dz = z - other.z;
    return dx * dx + dy * dy + dz * dz;
  }
}

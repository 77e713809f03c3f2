package dev.phalanx.gameplay.replication;

/** Where an entity is. Its {@code x} is NaN if that is nowhere, which no distance reaches. */
final class Place {
  double x = Double.NaN;
  double y;
  double z;

  void set(double x, double y, double z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  boolean isFinite() {
    return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
  }

  double distanceSquared(double toX, double toY, double toZ) {
    double dx = x - toX;
    double dy = y - toY;
    double dz = z - toZ;
    return dx * dx + dy * dy + dz * dz;
  }
}

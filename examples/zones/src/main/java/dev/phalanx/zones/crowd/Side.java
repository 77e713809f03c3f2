package dev.phalanx.zones.crowd;

/** Zones lie in a ring, so each has a neighbour on either side. */
public enum Side {
  WEST,
  EAST;

  public Side opposite() {
    return this == WEST ? EAST : WEST;
  }

  public int neighbourOf(int zone, int zones) {
    return Math.floorMod(this == WEST ? zone - 1 : zone + 1, zones);
  }
}

package dev.phalanx.gameplay.lod;

/** How much attention an entity gets, from the nearest to the farthest. */
public enum LodLevel {
  HIGH,
  MEDIUM,
  LOW,
  /** Takes all that the other levels leave, so it has neither a distance nor a cap. */
  MINIMAL
}

package dev.phalanx.grove.data;

/** What can be drawn. The names are also those of the host layer's assets. */
public enum Picture {
  WIZARD,
  SLIME,
  TREE,
  BOLT,
  COIN,
  POTION,
  SCROLL,
  RUNE,
  PUDDLE,
  GLOW,
  SPARK,
  SHADOW,
  HEART,
  PANEL
}

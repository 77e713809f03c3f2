package dev.phalanx.annotations;

/** The role of a world, which decides the processors that it has. */
public enum Mode {
  STANDALONE,
  SERVER,
  CLIENT,
  EDITOR
}

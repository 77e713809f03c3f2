package dev.phalanx.gameplay.config;

/** What a file may cost. docs/entity-configs.md states these. */
final class Limits {
  static final int BYTES = 1 << 20;
  static final int DEPTH = 32;
  static final int VALUES = 200_000;
  static final int ITEMS = 65_536;
  static final int PARENTS = 32;
  static final int CHILD_LEVELS = 32;
  static final int NUMBER_LENGTH = 100;

  private Limits() {}
}

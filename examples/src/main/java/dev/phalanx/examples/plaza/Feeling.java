package dev.phalanx.examples.plaza;

public enum Feeling {
  CALM,
  LOOKING,
  FLEEING,
  STUNNED
}

package dev.phalanx.examples.plaza;

public enum Feeling {
  CALM,
  FLEEING,
  STUNNED
}

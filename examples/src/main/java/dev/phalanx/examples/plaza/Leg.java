package dev.phalanx.examples.plaza;

/** The parts of a route, which repeat in this order. */
public enum Leg {
  STROLLING,
  APPROACHING,
  WAITING,
  CROSSING
}

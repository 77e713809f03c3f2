package dev.phalanx.examples.signals;

enum State {
  STROLLING,
  FLEEING
}

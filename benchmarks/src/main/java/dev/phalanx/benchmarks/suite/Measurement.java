package dev.phalanx.benchmarks.suite;

/** One number that a run produces. */
public sealed interface Measurement permits Case, Reading {
  /** Returns the key under which it is stored. */
  String id();

  Side side();

  String unit();
}

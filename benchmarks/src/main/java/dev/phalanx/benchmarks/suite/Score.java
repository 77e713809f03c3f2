package dev.phalanx.benchmarks.suite;

/** A value, half the interquartile range of its forks, and how many forks it is the median of. */
public record Score(double value, double error, int forks) {}

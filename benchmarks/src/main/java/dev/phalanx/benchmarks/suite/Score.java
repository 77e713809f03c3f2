package dev.phalanx.benchmarks.suite;

/** A value, and half the width of its 95% confidence interval, which is 0 where there is none. */
public record Score(double value, double error) {}

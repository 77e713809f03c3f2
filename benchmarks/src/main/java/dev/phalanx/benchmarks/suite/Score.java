package dev.phalanx.benchmarks.suite;

/** A value, and half the interquartile range of its forks, which is 0 where there is none. */
public record Score(double value, double error) {}

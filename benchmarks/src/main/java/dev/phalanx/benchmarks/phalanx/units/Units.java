package dev.phalanx.benchmarks.phalanx.units;

import dev.phalanx.annotations.Schema;

/** The types that a game adds to the common ones. */
@Schema
public interface Units {}

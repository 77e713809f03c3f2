package dev.phalanx.benchmarks.phalanx.data;

import dev.phalanx.annotations.Schema;

/** The types that the other schemas include. */
@Schema
public interface Common {}

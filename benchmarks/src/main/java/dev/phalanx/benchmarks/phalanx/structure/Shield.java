package dev.phalanx.benchmarks.phalanx.structure;

import dev.phalanx.annotations.Fragment;

/** A health that is stored sparsely. */
@Fragment(sparse = true)
record Shield(float value) {}

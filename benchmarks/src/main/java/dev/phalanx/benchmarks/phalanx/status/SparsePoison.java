package dev.phalanx.benchmarks.phalanx.status;

import dev.phalanx.annotations.Fragment;

@Fragment(sparse = true)
record SparsePoison(int damage) {}

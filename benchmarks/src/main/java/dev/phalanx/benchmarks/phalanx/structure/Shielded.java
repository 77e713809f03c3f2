package dev.phalanx.benchmarks.phalanx.structure;

import dev.phalanx.annotations.Tag;

@Tag(sparse = true)
record Shielded() {}

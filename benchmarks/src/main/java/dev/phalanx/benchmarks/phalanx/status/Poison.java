package dev.phalanx.benchmarks.phalanx.status;

import dev.phalanx.annotations.Fragment;

@Fragment
record Poison(int damage) {}

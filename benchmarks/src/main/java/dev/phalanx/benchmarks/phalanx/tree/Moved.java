package dev.phalanx.benchmarks.phalanx.tree;

import dev.phalanx.annotations.Tag;

/** A root whose tree has to be placed again. */
@Tag(sparse = true)
interface Moved {}

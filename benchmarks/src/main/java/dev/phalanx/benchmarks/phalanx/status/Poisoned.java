package dev.phalanx.benchmarks.phalanx.status;

import dev.phalanx.annotations.Tag;

/** Says that a unit's {@link Poison} counts. */
@Tag(sparse = true)
interface Poisoned {}

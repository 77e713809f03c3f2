package dev.phalanx.examples.sparse;

import dev.phalanx.annotations.Fragment;

/** Few soldiers have it, and not for long, so it is kept outside the chunks. */
@Fragment(sparse = true)
record Haste(int ticksLeft) {}

package dev.phalanx.examples.sparse;

import dev.phalanx.annotations.Tag;

/** One bit per row, because the player changes the selection all the time. */
@Tag(sparse = true)
interface Selected {}

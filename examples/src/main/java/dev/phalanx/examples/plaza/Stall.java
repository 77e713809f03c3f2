package dev.phalanx.examples.plaza;

import dev.phalanx.annotations.Tag;

/** Stands in the middle of each square. */
@Tag
record Stall() {}

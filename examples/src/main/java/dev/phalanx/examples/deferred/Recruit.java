package dev.phalanx.examples.deferred;

import dev.phalanx.annotations.Tag;

/** Marks a guard that has yet to be set up. */
@Tag
interface Recruit {}

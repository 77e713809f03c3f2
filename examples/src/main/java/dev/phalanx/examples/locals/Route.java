package dev.phalanx.examples.locals;

import dev.phalanx.annotations.Fragment;

/** A traveller's route, of length 0 until it has one. */
@Fragment
record Route(int length) {}

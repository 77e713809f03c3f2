package dev.phalanx.examples.pasture;

import dev.phalanx.annotations.Fragment;

/** Which way a sheep runs when the flock is startled. */
@Fragment
record Fright(float heading) {}

package dev.phalanx.examples.swarm;

import dev.phalanx.annotations.Fragment;

/** How much a star glows with recent compression: 0 is an old yellow star, 1 a young blue one. */
@Fragment
record Heat(float value) {}

package dev.phalanx.examples.swarm;

import dev.phalanx.annotations.Fragment;

@Fragment(presentation = true)
record Brightness(float value) {}

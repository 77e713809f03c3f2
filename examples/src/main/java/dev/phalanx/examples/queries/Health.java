package dev.phalanx.examples.queries;

import dev.phalanx.annotations.Fragment;

@Fragment
record Health(int points) {}

package dev.phalanx.examples.relations;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Indexed;

@Fragment
record Name(@Indexed String text) {}

package dev.phalanx.examples.sparse;

import dev.phalanx.annotations.Fragment;

@Fragment
record Position(int x) {}

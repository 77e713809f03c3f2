package dev.phalanx.examples.hierarchy;

import dev.phalanx.annotations.Fragment;

@Fragment
record Name(String text) {}

package dev.phalanx.examples.pasture;

import dev.phalanx.annotations.Fragment;

@Fragment
record Fleece(boolean isBlack) {}

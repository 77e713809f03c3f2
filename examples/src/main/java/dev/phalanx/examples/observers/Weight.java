package dev.phalanx.examples.observers;

import dev.phalanx.annotations.Fragment;

@Fragment
record Weight(int kilos) {}

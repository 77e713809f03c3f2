package dev.phalanx.examples.observers;

import dev.phalanx.annotations.Fragment;

@Fragment
record Crate(int contentKilos) {}

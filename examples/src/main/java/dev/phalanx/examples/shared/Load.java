package dev.phalanx.examples.shared;

import dev.phalanx.annotations.Fragment;

@Fragment
record Load(int nectar) {}

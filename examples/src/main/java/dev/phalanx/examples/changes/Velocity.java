package dev.phalanx.examples.changes;

import dev.phalanx.annotations.Fragment;

@Fragment
record Velocity(int x) {}

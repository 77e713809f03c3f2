package dev.phalanx.examples.changes;

import dev.phalanx.annotations.Fragment;

@Fragment
record Appearance(String image) {}

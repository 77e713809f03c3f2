package dev.phalanx.examples.hierarchy;

import dev.phalanx.annotations.Fragment;

/** Where an entity is, measured from its parent if it has one. */
@Fragment
record Offset(float x) {}

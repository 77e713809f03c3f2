package dev.phalanx.examples.hierarchy;

import dev.phalanx.annotations.Fragment;

/** Where an entity is in the world. */
@Fragment
record Position(float x) {}

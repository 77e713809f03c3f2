package dev.phalanx.grove.data;

import dev.phalanx.annotations.Fragment;

/** A circle on the ground that nothing else may enter. */
@Fragment
public record Solid(float radius) {}

package dev.phalanx.examples.plaza;

import dev.phalanx.annotations.SharedFragment;

/** How fast one kind of pedestrian likes to walk. */
@SharedFragment
public record Gait(float speed) {}

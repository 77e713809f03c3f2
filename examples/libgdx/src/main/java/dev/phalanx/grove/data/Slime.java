package dev.phalanx.grove.data;

import dev.phalanx.annotations.Fragment;

/** An enemy. */
@Fragment
public record Slime(int health, float speed) {}

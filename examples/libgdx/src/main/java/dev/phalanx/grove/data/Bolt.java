package dev.phalanx.grove.data;

import dev.phalanx.annotations.Fragment;

/** A shot, which is spent on the first thing that it hits. */
@Fragment
public record Bolt(boolean spent) {}

package dev.phalanx.examples.plaza;

import dev.phalanx.annotations.Fragment;

@Fragment
public record Velocity(float x, float y) {}

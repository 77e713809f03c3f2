package dev.phalanx.gameplay.lod;

import dev.phalanx.annotations.Fragment;

/** Where an entity or a viewer is. The game keeps it up; a flat one leaves {@code z} at zero. */
@Fragment
public record LodPosition(float x, float y, float z) {}

package dev.phalanx.gameplay.lod;

import dev.phalanx.annotations.Group;

/**
 * The processors that settle levels and turns, in {@code PRE_PHYSICS}. A processor that moves
 * entities by their {@link LodTime} says {@code after = LodUpdate.class}.
 */
@Group
public interface LodUpdate {}

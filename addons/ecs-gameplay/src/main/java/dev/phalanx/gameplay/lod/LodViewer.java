package dev.phalanx.gameplay.lod;

import dev.phalanx.annotations.Tag;

/** Marks an entity from whose {@link LodPosition} distances are measured. */
@Tag
public interface LodViewer {}

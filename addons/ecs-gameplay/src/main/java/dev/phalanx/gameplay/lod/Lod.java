package dev.phalanx.gameplay.lod;

import dev.phalanx.annotations.Schema;

/**
 * Level of detail. Include this schema, give the world's builder a {@link LodSettings}, and give
 * entities the {@link LodTrait}. A method then skips resting chunks by their {@link LodTurn}, and
 * takes its delta from {@link LodTime}.
 */
@Schema
public interface Lod {}

package dev.phalanx.gameplay.lod;

import dev.phalanx.annotations.Fragment;

/**
 * An entity's share of the world's time, for the game to read.
 *
 * @param delta the seconds to simulate in this tick: all since its last turn, or 0 while it rests
 * @param owed the seconds that are waiting for its next turn
 */
@Fragment
public record LodTime(float delta, float owed) {}

package dev.phalanx.battle.data;

import dev.phalanx.annotations.SharedFragment;

/**
 * Whose side an entity is on.
 *
 * @param index 0 or 1
 * @param colour as {@code 0xRRGGBB}
 */
@SharedFragment
public record Army(int index, String name, int colour) {}

package dev.phalanx.battle.data;

import dev.phalanx.annotations.Tag;

/**
 * On a unit whose health has run out, until it is destroyed. No one looks for it or steps round it.
 */
@Tag
public record Fallen() {}

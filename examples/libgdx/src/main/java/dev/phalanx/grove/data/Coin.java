package dev.phalanx.grove.data;

import dev.phalanx.annotations.Tag;

/** What a slime leaves for the wizard to pick up. */
@Tag
public record Coin() {}

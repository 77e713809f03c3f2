package dev.phalanx.grove.data;

import dev.phalanx.annotations.Fragment;

/** What an entity is drawn as. */
@Fragment
public record Look(Picture picture) {}

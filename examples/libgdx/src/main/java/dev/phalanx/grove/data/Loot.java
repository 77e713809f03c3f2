package dev.phalanx.grove.data;

import dev.phalanx.annotations.Fragment;

/** An item that lies on the ground. */
@Fragment
public record Loot(Item item) {}

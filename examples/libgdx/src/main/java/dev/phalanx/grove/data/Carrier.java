package dev.phalanx.grove.data;

import dev.phalanx.annotations.Fragment;

/** On a slime that leaves an item when it dies. */
@Fragment
public record Carrier(Item item) {}

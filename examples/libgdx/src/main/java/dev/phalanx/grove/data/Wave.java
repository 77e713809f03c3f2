package dev.phalanx.grove.data;

import dev.phalanx.annotations.Fragment;

/** How many waves have come. */
@Fragment
public record Wave(int number) {}

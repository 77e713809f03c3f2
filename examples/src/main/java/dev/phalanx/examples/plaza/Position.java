package dev.phalanx.examples.plaza;

import dev.phalanx.annotations.Fragment;

/** In metres, with y growing southwards. */
@Fragment
public record Position(float x, float y) {}

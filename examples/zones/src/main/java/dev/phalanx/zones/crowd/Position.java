package dev.phalanx.zones.crowd;

import dev.phalanx.annotations.Fragment;

/**
 * Metres from the zone's own corner, so that floats are as fine in the last zone as in the first.
 */
@Fragment
record Position(float x, float y) {}

package dev.phalanx.zones.crowd;

import dev.phalanx.annotations.Tag;

/** A copy, for one tick, of a walker that another zone owns. It is seen, and does not move. */
@Tag
interface Ghost {}

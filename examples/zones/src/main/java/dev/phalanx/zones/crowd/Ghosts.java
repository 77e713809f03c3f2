package dev.phalanx.zones.crowd;

import dev.phalanx.annotations.Query;

@Query(all = Ghost.class)
interface Ghosts {}

package dev.phalanx.zones.crowd;

import dev.phalanx.annotations.Fragment;

/**
 * Someone in the crowd.
 *
 * @param id stays the same in every zone, which a handle does not
 * @param pace the speed that they would like, eastwards if positive
 */
@Fragment
record Walker(long id, float pace) {}

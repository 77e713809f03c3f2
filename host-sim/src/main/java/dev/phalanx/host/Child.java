package dev.phalanx.host;

import dev.phalanx.annotations.Tag;

/** On a running host that follows another host. Only these need to be sorted by depth. */
@Tag(sparse = true)
record Child() {}

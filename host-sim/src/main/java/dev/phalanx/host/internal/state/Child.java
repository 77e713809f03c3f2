package dev.phalanx.host.internal.state;

import dev.phalanx.annotations.Renamed;
import dev.phalanx.annotations.Tag;

/** On a running host that follows another host. Only these need to be sorted by depth. */
@Tag(sparse = true)
@Renamed(from = "dev.phalanx.host.Child")
public record Child() {}

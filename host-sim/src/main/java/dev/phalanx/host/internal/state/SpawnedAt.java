package dev.phalanx.host.internal.state;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.Renamed;
import dev.phalanx.host.space.Transform;

/** Where an unattached host left its backend object, for a refresh. */
@Fragment
@Renamed(from = "dev.phalanx.host.SpawnedAt")
public record SpawnedAt(Transform at) {}

package dev.phalanx.host;

import dev.phalanx.annotations.Fragment;
import dev.phalanx.host.space.Transform;

/** Where an unattached host left its backend object, for a refresh. */
@Fragment
record SpawnedAt(Transform at) {}

package dev.phalanx.host;

import dev.phalanx.annotations.SharedFragment;
import dev.phalanx.host.space.Transform;

/** A host's relative transform, so that it can be resolved whatever its kind. */
@SharedFragment
record Offset(Transform relative) {}

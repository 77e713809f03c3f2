package dev.phalanx.examples.relations;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;
import dev.phalanx.annotations.OnGone;

/** A flea goes with the animal that it lives on. */
@Fragment
record Flea(@EntityId(onGone = OnGone.DESTROY) long animal) {}

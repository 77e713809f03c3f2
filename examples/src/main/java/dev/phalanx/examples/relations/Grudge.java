package dev.phalanx.examples.relations;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;

/** With no {@code onGone}, a grudge outlasts its object. */
@Fragment
record Grudge(@EntityId long against) {}

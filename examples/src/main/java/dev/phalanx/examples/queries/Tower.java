package dev.phalanx.examples.queries;

import dev.phalanx.annotations.EntityId;
import dev.phalanx.annotations.Fragment;

@Fragment
record Tower(@EntityId long target, float distance) {}

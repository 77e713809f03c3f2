package dev.phalanx.examples.deferred;

import dev.phalanx.annotations.Fragment;

@Fragment
record Guard(int post, int watches) {}

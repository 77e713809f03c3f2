package dev.phalanx.examples.throttling;

import dev.phalanx.annotations.Fragment;

/** When a dog may bark again, and the knocks that it has heard since it last did. */
@Fragment
record Patience(double quietUntil, int knocks) {}

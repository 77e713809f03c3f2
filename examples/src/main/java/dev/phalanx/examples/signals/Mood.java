package dev.phalanx.examples.signals;

import dev.phalanx.annotations.Fragment;

/** A pedestrian's state, and the ticket of the delayed signal that will end it. */
@Fragment
record Mood(State state, long ticket) {}

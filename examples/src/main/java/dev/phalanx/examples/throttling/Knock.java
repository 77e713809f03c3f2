package dev.phalanx.examples.throttling;

import dev.phalanx.annotations.Signal;

@Signal
record Knock() {}

package dev.phalanx.examples.commands;

import dev.phalanx.annotations.Fragment;

@Fragment
record Fuel(float seconds) {}

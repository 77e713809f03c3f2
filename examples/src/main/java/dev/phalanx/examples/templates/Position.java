package dev.phalanx.examples.templates;

import dev.phalanx.annotations.Fragment;

@Fragment
record Position(float x) {}

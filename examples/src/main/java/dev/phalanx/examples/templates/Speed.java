package dev.phalanx.examples.templates;

import dev.phalanx.annotations.Fragment;

@Fragment
record Speed(float value) {}

package dev.phalanx.examples.templates;

import dev.phalanx.annotations.Tag;

@Tag
interface Charging {}

package dev.phalanx.examples.changes;

import dev.phalanx.annotations.Tag;

@Tag
interface Indoors {}

package dev.phalanx.examples.relations;

import dev.phalanx.annotations.Tag;

@Tag
interface Hidden {}

package dev.phalanx.examples.queries;

import dev.phalanx.annotations.Tag;

@Tag
interface Hidden {}

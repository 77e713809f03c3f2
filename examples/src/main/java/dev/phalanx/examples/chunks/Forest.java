package dev.phalanx.examples.chunks;

import dev.phalanx.annotations.Schema;

@Schema
interface Forest {}

package dev.phalanx.examples.throttling;

import dev.phalanx.annotations.Schema;

@Schema
interface Yard {}

package dev.phalanx.examples.shared;

import dev.phalanx.annotations.Schema;

@Schema
interface Meadow {}

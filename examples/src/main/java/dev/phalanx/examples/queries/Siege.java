package dev.phalanx.examples.queries;

import dev.phalanx.annotations.Schema;

@Schema
interface Siege {}

package dev.phalanx.examples.swarm;

import dev.phalanx.annotations.Schema;

@Schema
interface Swarm {}

package dev.phalanx.examples.boids;

import dev.phalanx.annotations.Schema;

@Schema
interface Boids {}

package dev.phalanx.examples.boids;

import dev.phalanx.annotations.SharedFragment;

/**
 * The settings of a species, stored once for all its boids.
 *
 * @param cohesion how hard a boid makes for the middle of its kin
 * @param alignment how hard it matches their velocity
 */
@SharedFragment
record Species(String name, int rgb, float speed, float cohesion, float alignment) {}

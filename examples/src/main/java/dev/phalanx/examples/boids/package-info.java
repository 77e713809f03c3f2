/** Flocking, from a trait, shared settings and ordered processors. */
@NullMarked
package dev.phalanx.examples.boids;

import org.jspecify.annotations.NullMarked;

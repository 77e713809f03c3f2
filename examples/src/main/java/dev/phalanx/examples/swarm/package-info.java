/** A galaxy of particles under four short parallel processors. */
@NullMarked
package dev.phalanx.examples.swarm;

import org.jspecify.annotations.NullMarked;

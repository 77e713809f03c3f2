/** The simulation side of hosts: their state, their pools and the lifecycle rules. */
@NullMarked
package dev.phalanx.host.sim;

import org.jspecify.annotations.NullMarked;

/** Runs the examples by name. Each is in a package of its own, with its own schema. */
@NullMarked
package dev.phalanx.examples;

import org.jspecify.annotations.NullMarked;

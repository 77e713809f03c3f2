/** Tests of what a step of the host layer costs, by counting. */
@NullMarked
package dev.phalanx.hostwork;

import org.jspecify.annotations.NullMarked;

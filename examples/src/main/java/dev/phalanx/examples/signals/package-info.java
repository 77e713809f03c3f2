/** Signals, used to drive a state machine. */
@NullMarked
package dev.phalanx.examples.signals;

import org.jspecify.annotations.NullMarked;

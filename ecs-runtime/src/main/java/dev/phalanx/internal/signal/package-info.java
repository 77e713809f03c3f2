/** Signals on their way from senders to receivers and listeners. */
@NullMarked
package dev.phalanx.internal.signal;

import org.jspecify.annotations.NullMarked;

/** Carries work from the server's threads to the thread that ticks, and holds that for a pause. */
@NullMarked
package dev.phalanx.debugger.gate;

import org.jspecify.annotations.NullMarked;

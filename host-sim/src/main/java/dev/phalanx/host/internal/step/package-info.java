/** The parallel loops of a step, and what they gather for its serial parts. */
@NullMarked
package dev.phalanx.host.internal.step;

import org.jspecify.annotations.NullMarked;

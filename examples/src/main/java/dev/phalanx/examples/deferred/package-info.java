/** Deferred initialisation: new entities are set up before other logic sees them. */
@NullMarked
package dev.phalanx.examples.deferred;

import org.jspecify.annotations.NullMarked;

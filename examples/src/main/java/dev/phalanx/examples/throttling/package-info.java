/** Throttling: answer a frequent signal only now and then. */
@NullMarked
package dev.phalanx.examples.throttling;

import org.jspecify.annotations.NullMarked;

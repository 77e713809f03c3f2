/** Observers: code that runs when an entity gains or loses a type. */
@NullMarked
package dev.phalanx.examples.observers;

import org.jspecify.annotations.NullMarked;

/**
 * Copies values so that each entity has its own. Templates use it with no world at hand, so it
 * depends on no other package.
 */
@NullMarked
package dev.phalanx.internal.value;

import org.jspecify.annotations.NullMarked;

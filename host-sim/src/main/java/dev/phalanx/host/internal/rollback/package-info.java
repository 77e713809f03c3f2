/** Finds what a rollback has changed for the backend. */
@NullMarked
package dev.phalanx.host.internal.rollback;

import org.jspecify.annotations.NullMarked;

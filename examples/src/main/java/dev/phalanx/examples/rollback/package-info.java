/** Snapshots: rewind, and replay with the inputs that really happened. */
@NullMarked
package dev.phalanx.examples.rollback;

import org.jspecify.annotations.NullMarked;

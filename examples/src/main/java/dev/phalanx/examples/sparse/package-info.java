/** Sparse tags and fragments: state that comes and goes without moving rows. */
@NullMarked
package dev.phalanx.examples.sparse;

import org.jspecify.annotations.NullMarked;

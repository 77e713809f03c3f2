/** Sparse tags: marks that come and go without moving rows. */
@NullMarked
package dev.phalanx.examples.sparse;

import org.jspecify.annotations.NullMarked;

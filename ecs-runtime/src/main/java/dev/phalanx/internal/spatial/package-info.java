/** The indexes of spatial queries, and the order of rows that suits them. */
@NullMarked
package dev.phalanx.internal.spatial;

import org.jspecify.annotations.NullMarked;

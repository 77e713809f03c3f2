/**
 * A world's state as plain named data: its hash, its differences and its file format. It needs no
 * schema.
 */
@NullMarked
package dev.phalanx.internal.image;

import org.jspecify.annotations.NullMarked;

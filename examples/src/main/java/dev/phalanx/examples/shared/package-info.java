/** Shared fragments: one value for many entities. */
@NullMarked
package dev.phalanx.examples.shared;

import org.jspecify.annotations.NullMarked;

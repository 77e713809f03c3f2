/** Takes the arrays and collections in fields apart, and puts them together. */
@NullMarked
package dev.phalanx.internal.composite;

import org.jspecify.annotations.NullMarked;

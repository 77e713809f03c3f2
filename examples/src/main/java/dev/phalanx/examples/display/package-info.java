/** What the examples that draw have in common: flags, a canvas, a PNG file and a window. */
@NullMarked
package dev.phalanx.examples.display;

import org.jspecify.annotations.NullMarked;

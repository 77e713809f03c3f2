/** The libGDX side: the window, input, drawing and sound. */
@NullMarked
package dev.phalanx.grove.desktop;

import org.jspecify.annotations.NullMarked;

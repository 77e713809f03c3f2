/** Presentation processors, which turn the world into a scene once per display frame. */
@NullMarked
package dev.phalanx.grove.view;

import org.jspecify.annotations.NullMarked;

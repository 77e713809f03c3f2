/** Who may call a world and when, and the errors for wrong calls. */
@NullMarked
package dev.phalanx.internal.access;

import org.jspecify.annotations.NullMarked;

/**
 * Captures a world into an image, and restores one, matching what was saved to the schema by name.
 */
@NullMarked
package dev.phalanx.internal.snapshot;

import org.jspecify.annotations.NullMarked;

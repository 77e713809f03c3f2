/** Handles, and where the row of each one is. */
@NullMarked
package dev.phalanx.internal.storage.entity;

import org.jspecify.annotations.NullMarked;

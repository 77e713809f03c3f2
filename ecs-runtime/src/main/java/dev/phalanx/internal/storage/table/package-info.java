/** Archetypes, their chunks, and the moving of rows between them. */
@NullMarked
package dev.phalanx.internal.storage.table;

import org.jspecify.annotations.NullMarked;

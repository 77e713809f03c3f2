/** Where entities live: the entity table, archetypes, chunks and the hierarchy. */
@NullMarked
package dev.phalanx.internal.storage;

import org.jspecify.annotations.NullMarked;

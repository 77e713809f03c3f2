/** Which chunks and rows match a filter. */
@NullMarked
package dev.phalanx.internal.storage.query;

import org.jspecify.annotations.NullMarked;

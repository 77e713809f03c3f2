/** Describes a world to tools. */
@NullMarked
package dev.phalanx.internal.inspect;

import org.jspecify.annotations.NullMarked;

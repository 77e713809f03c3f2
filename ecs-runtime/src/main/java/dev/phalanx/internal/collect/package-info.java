/** Collections of primitives, for paths that must not box. */
@NullMarked
package dev.phalanx.internal.collect;

import org.jspecify.annotations.NullMarked;

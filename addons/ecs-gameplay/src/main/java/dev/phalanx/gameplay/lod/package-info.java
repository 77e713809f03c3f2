/** Ticking far entities less often. Start at {@link dev.phalanx.gameplay.lod.Lod}. */
@NullMarked
package dev.phalanx.gameplay.lod;

import org.jspecify.annotations.NullMarked;

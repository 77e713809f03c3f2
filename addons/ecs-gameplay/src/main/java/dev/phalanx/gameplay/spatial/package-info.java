/** Finding entities by place. Start at {@link dev.phalanx.gameplay.spatial.SpatialGrid}. */
@NullMarked
package dev.phalanx.gameplay.spatial;

import org.jspecify.annotations.NullMarked;

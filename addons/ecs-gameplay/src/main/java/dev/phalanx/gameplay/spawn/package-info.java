/** Spawning mixed crowds. Start at {@link dev.phalanx.gameplay.spawn.Spawner}. */
@NullMarked
package dev.phalanx.gameplay.spawn;

import org.jspecify.annotations.NullMarked;

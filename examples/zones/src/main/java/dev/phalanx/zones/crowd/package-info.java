/** The game, and one zone of it. Nothing here knows of Pekko. */
@NullMarked
package dev.phalanx.zones.crowd;

import org.jspecify.annotations.NullMarked;

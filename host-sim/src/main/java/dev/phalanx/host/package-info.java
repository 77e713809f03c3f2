/**
 * The host layer: effects, sounds, actors, projectiles, loot and riders attached to agents. Start
 * at {@link dev.phalanx.host.Hosts}.
 */
@NullMarked
package dev.phalanx.host;

import org.jspecify.annotations.NullMarked;

/** What the projectiles, loot and child agents that hosts spawn carry and receive. */
@NullMarked
package dev.phalanx.host.entity;

import org.jspecify.annotations.NullMarked;

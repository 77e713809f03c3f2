/**
 * Where things are and how they move: the fragments that hosts read from the entities they follow.
 */
@NullMarked
package dev.phalanx.host.space;

import org.jspecify.annotations.NullMarked;

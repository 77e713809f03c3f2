/** Tests of the host layer, as a game uses it. */
@NullMarked
package dev.phalanx.hostlod;

import org.jspecify.annotations.NullMarked;

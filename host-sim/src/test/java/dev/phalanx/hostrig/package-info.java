/** Tests of the host layer, as a game uses it. */
@NullMarked
package dev.phalanx.hostrig;

import org.jspecify.annotations.NullMarked;

/** The fragments that say where a host is and how far it is in its life. */
@NullMarked
package dev.phalanx.host.internal.state;

import org.jspecify.annotations.NullMarked;

/** The presentation side of hosts, which runs once per display frame. */
@NullMarked
package dev.phalanx.host.frame;

import org.jspecify.annotations.NullMarked;

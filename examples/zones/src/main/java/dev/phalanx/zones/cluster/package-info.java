/** Keeps the zones in step, on whichever nodes Pekko puts them. */
@NullMarked
package dev.phalanx.zones.cluster;

import org.jspecify.annotations.NullMarked;

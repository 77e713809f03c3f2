/** The command line of a crowd that runs across machines. */
@NullMarked
package dev.phalanx.zones;

import org.jspecify.annotations.NullMarked;

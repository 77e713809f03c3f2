/** The command line of {@code host-sim-cli.jar}. */
@NullMarked
package dev.phalanx.battle.cli;

import org.jspecify.annotations.NullMarked;

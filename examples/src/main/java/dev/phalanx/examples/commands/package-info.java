/** Commands and reservations: structural changes from inside a processor. */
@NullMarked
package dev.phalanx.examples.commands;

import org.jspecify.annotations.NullMarked;

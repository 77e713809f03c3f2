/** The compiled schedule, bound to one world and run phase by phase. */
@NullMarked
package dev.phalanx.internal.schedule;

import org.jspecify.annotations.NullMarked;

/** Whether, and how often, each processor and group runs. */
@NullMarked
package dev.phalanx.internal.pace;

import org.jspecify.annotations.NullMarked;

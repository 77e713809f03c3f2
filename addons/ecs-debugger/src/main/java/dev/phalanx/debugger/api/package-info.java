/** The answers to the page's questions. They are worked out on the thread that ticks. */
@NullMarked
package dev.phalanx.debugger.api;

import org.jspecify.annotations.NullMarked;

/** What a game implements to show hosts, and the queues that lead there. */
@NullMarked
package dev.phalanx.host.backend;

import org.jspecify.annotations.NullMarked;

/** What a game implements to show hosts. */
@NullMarked
package dev.phalanx.host.backend;

import org.jspecify.annotations.NullMarked;

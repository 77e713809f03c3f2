/** The idle hosts and entities that wait to be reused. */
@NullMarked
package dev.phalanx.host.internal.pool;

import org.jspecify.annotations.NullMarked;

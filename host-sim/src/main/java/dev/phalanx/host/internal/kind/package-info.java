/** What each kind of host spawns, and how it takes that back. */
@NullMarked
package dev.phalanx.host.internal.kind;

import org.jspecify.annotations.NullMarked;

/** What carries presentation over a rollback. */
@NullMarked
package dev.phalanx.internal.rollback;

import org.jspecify.annotations.NullMarked;

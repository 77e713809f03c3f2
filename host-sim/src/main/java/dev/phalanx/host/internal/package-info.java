/** The queues and batches that lead to the backend. Not API. */
@NullMarked
package dev.phalanx.host.internal;

import org.jspecify.annotations.NullMarked;

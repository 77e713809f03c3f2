/** Locals, used to buffer requests in parallel and serve them as one batch. */
@NullMarked
package dev.phalanx.examples.locals;

import org.jspecify.annotations.NullMarked;

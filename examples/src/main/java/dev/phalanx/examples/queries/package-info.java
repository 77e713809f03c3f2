/** Named queries: one set of entities looks at another. */
@NullMarked
package dev.phalanx.examples.queries;

import org.jspecify.annotations.NullMarked;

/** Change detection, used to keep proxy objects in step with entities. */
@NullMarked
package dev.phalanx.examples.changes;

import org.jspecify.annotations.NullMarked;

/** Parents and children. */
@NullMarked
package dev.phalanx.internal.storage.hierarchy;

import org.jspecify.annotations.NullMarked;

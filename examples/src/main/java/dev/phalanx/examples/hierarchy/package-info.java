/** Hierarchy: children that follow their parents, and go with them. */
@NullMarked
package dev.phalanx.examples.hierarchy;

import org.jspecify.annotations.NullMarked;

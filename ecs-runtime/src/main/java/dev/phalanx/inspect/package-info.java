/** What {@link dev.phalanx.World#inspect} tells tools about a world. Looking never changes it. */
@NullMarked
package dev.phalanx.inspect;

import org.jspecify.annotations.NullMarked;

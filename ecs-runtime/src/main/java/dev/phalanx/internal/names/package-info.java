/** What classes are called in the source, whatever a shrinker has made of them. */
@NullMarked
package dev.phalanx.internal.names;

import org.jspecify.annotations.NullMarked;
